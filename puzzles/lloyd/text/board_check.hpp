// The one check between a board as it was given and a board to solve. A board that fails it is an
// error, never the start of another reading.
#pragma once

#include "puzzles/lloyd/text/labels.hpp"

namespace puzzlesolve::lloyd {

struct CheckedBoard {
  Board board;
  std::vector<std::string> notes = {};
  bool has_goal_by_name = false;  ///< the goal is the tiles in order, and not a grid
};

/// `options` has the goal, the blank and the layout that were given beside the input, which
/// override it. It throws a Fault.
CheckedBoard check_board(input::BoardSpec spec, const input::BoardSpec& options);

/// It gives the options' goal alone, as a solved board. It needs a size, unless that is a grid. It
/// throws InputError.
Board goal_board(const input::BoardSpec& options, std::optional<input::Size> size);

/// It gives the same tiles with another named goal.
Board with_named_goal(const Board& board, NamedGoal goal);

}  // namespace puzzlesolve::lloyd
