// The options that the command and the library share, and how they settle into a Request.
#pragma once

#include "model/source.hpp"

namespace puzzlesolve {

struct RequestDraft {
  const PuzzleKind* kind = nullptr;
  std::unique_ptr<PuzzleSource> source;  ///< it holds the puzzle's own settings

  Request request;
  Notation notation = Notation::blank;
  std::optional<std::string> moves;  ///< to verify, or to shorten
  std::vector<Method> methods;       ///< to compare
  std::vector<std::string> notes;    ///< about options that have no effect

  // generate:
  std::uint64_t count = 1;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> distance;
  std::uint64_t last_distance = 0;
  bool distinct = false;
  bool unsolvable = false;

  // These wait for `settle`:
  std::vector<const Algorithm*> algorithms;
  std::vector<const HeuristicKind*> heuristics;
  std::vector<double> weights;
  std::optional<double> time_limit;
  std::optional<double> checkpoint_seconds;
};

std::vector<Flag> request_flags(RequestDraft& to);

/// Once all flags are set. Throws InputError.
void settle(RequestDraft& draft, unsigned action);

}  // namespace puzzlesolve
