// Which boards can be reached from which, with walls or wrapping.
#pragma once

#include "model/puzzle.hpp"
#include "puzzles/lloyd/space/board.hpp"
#include "support/random.hpp"

namespace puzzlesolve::lloyd {

struct Reachability {
  /// The verdict is exact, unless an open goal leaves its blanks too many places to try them all.
  Solvability solvability;
  Cells goal = {};  ///< if solvable: one that the start can reach, with any free cells filled
};

Reachability check_reachability(const Board& board);

/// It draws uniformly among the boards that can reach the goal.
Cells random_reachable(const Board& board, Random& random);

}  // namespace puzzlesolve::lloyd
