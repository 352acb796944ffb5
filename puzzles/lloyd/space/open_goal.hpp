// Goals that leave some cells free.
#pragma once

#include "puzzles/lloyd/space/board.hpp"

namespace puzzlesolve::lloyd {

/// It rearranges the free cells of `goal` so that the start can reach it, if any way does. Lines,
/// whose verdict needs no such goal, are left alone.
void complete_goal(Board& board);

/// It is for a single row or column with an open goal.
bool line_can_match(const Board& board);

/// It gives the number that stands for any tile which the goal does not name.
inline Tile any_tile(const Board& board) {
  return static_cast<Tile>(std::min(board.kinds() + 1, max_cells));
}

/// It gives the same question with fewer states: unnamed tiles that cost the same are all
/// `any_tile`.
Board with_unnamed_alike(Board board);

/// It gives the goal with `any_tile` in its free cells, whose label is "?".
Board goal_as_shown(Board board);

}  // namespace puzzlesolve::lloyd
