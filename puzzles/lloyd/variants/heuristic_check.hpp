// Holds a caller's heuristic to the true distances of every board that can reach a goal.
#pragma once

#include "model/context.hpp"
#include "puzzles/lloyd/rules/board.hpp"

namespace puzzlesolve::lloyd {

struct Flaw {
  SceneValues state;
  double estimate;
  Cost distance;
  /// Empty if the estimate is too high. Otherwise it falls by more than the move to this state
  /// costs.
  SceneValues neighbour = {};
  double neighbour_estimate = 0;
};

/// The overestimate nearest to the goal, else the nearest inconsistency. Throws InputError, and at
/// a limit.
std::optional<Flaw> find_flaw(const Board& board, const OwnHeuristic& heuristic, Budget& budget);

}  // namespace puzzlesolve::lloyd
