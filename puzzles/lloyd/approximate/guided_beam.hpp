// Beam search for short solutions of classic boards, on a learned score that is made to guide and
// not to bound.
#pragma once

#include <functional>
#include <limits>

#include "model/approximator.hpp"
#include "puzzles/lloyd/approximate/solving_plan.hpp"
#include "puzzles/lloyd/approximate/weights.hpp"

namespace puzzlesolve::lloyd {

struct BeamSettings {
  /// This is what the training learns from: a member of the beam, and how it was scored.
  struct Sighting {
    const PaddedBoard& board;
    const SolvingPlan& plan;
    std::size_t depth;
    std::size_t phase;
  };

  std::size_t width = 1;
  /// The most moves a solution may have. Until a layer is cut, the search is exhaustive.
  std::int64_t longest = std::numeric_limits<std::int64_t>::max();
  unsigned threads = 1;  ///< they change nothing but the time
  int turn_toll = 0;
  const Weights* weights = &learned_weights;
  std::function<void(const Sighting&)> watch = nullptr;
};

struct BeamRoute {
  Route moves;  ///< if the beam lost its way, to the best board that it saw
  bool solves = false;
  bool is_too_long = false;  ///< every member met the limit on length
};

/// It searches the whole of `start`, solved lines and all. It throws at a limit.
BeamRoute guided_beam(const Workspace& start, const BeamSettings& settings,
                      NodeAllowance& allowance);

}  // namespace puzzlesolve::lloyd
