// From single slides that reach a board's whole goal to an answer to the question that was asked.
#pragma once

#include "puzzles/lloyd/space/board.hpp"

namespace puzzlesolve::lloyd {

/// They end as soon as an open goal is met, and under the multi-tile metric runs are joined.
std::vector<MoveCode> moves_for_goal_and_metric(const Board& board, std::vector<MoveCode> slides);

Cost cost_of_moves(const Board& board, const std::vector<MoveCode>& moves);

}  // namespace puzzlesolve::lloyd
