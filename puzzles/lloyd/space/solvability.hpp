// Decides without a search, in linear time, whether any board can be solved.
#pragma once

#include "model/puzzle.hpp"
#include "puzzles/lloyd/space/board.hpp"

namespace puzzlesolve::lloyd {

Solvability check_solvability(const Board& board);

/// It tells, for one blank and distinct tiles, whether the permutation from `start` to `goal` has
/// the parity of the blank's distance. Each move flips both.
bool parities_agree(Shape shape, const Cells& start, const Cells& goal);

}  // namespace puzzlesolve::lloyd
