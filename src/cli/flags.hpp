// The catalogue of flags: the command's own, those of the solver, and each puzzle's.
#pragma once

#include <vector>

#include "cli/invocation.hpp"

namespace puzzlesolve::cli {

/// The flags fill this in. The settings here wait for others before they become an Invocation's.
struct Draft : Invocation {
  std::optional<unsigned> threads;
  std::optional<std::uint64_t> memory_limit;
  std::optional<std::string> cache_folder;
  bool no_cache = false;
};

/// It gives the draft its puzzle, and returns the flags that apply to one of the actions.
std::vector<Flag> flags_for(Draft& to, const PuzzleKind& kind, unsigned actions);

/// These flags are to be listed by topic, and not set. They are those of one puzzle or, if `kind`
/// is null, of any.
std::vector<Flag> catalogue(const PuzzleKind* kind, unsigned actions);

}  // namespace puzzlesolve::cli
