// The catalogue of flags: the command's own, those of the solver, and each puzzle's.
#pragma once

#include <vector>

#include "cli/invocation.hpp"

namespace puzzlesolve::cli {

/// What the flags fill in. The settings here wait for others before they become an Invocation's.
struct Draft : Invocation {
  std::optional<unsigned> threads;
  std::optional<std::uint64_t> memory_limit;
  std::optional<std::string> cache_folder;
  bool no_cache = false;
};

/// Gives the draft its puzzle, and returns the flags that apply to one of the actions.
std::vector<Flag> flags_for(Draft& to, const PuzzleKind& kind, unsigned actions);

/// To be listed, and not set: by topic, for one puzzle or, if `kind` is null, for any.
std::vector<Flag> catalogue(const PuzzleKind* kind, unsigned actions);

}  // namespace puzzlesolve::cli
