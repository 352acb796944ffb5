// The searches to run on one puzzle, as data. A named algorithm is a plan of one stage, and each
// puzzle makes the plan for `auto`.
#pragma once

#include <vector>

#include "model/method.hpp"

namespace puzzlesolve {

struct Stage {
  Method method;
  /// The stage ends after this many nodes, counted from the plan's first.
  std::uint64_t node_budget = unlimited;
  /// A higher level is stronger, and costs more to set up. Checkpoints store it, and a batch starts
  /// its later puzzles on the level that the earlier ones have paid for.
  unsigned level = 0;
};

struct Plan {
  /// The next runs when one has used up its nodes or, unless it deepens, the memory.
  std::vector<Stage> stages;
  /// What the puzzle's Approximator does.
  enum class Approximation : std::uint8_t {
    none,
    /// It finds a solution first, and shortens that if no stage finds a shortest one.
    first,
    /// It tries for each of IDA*'s bounds, which may spare the last and largest iteration.
    at_each_bound,
  };
  Approximation approximation = Approximation::none;
};

inline Plan plan_of_one(const Method& method) { return {{{method}}}; }

}  // namespace puzzlesolve
