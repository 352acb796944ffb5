// The reader's last step: a layout's cells become blanks and tiles, and get their goal.
#pragma once

#include <variant>

#include "puzzles/lloyd/text/layouts.hpp"

namespace puzzlesolve::lloyd {

/// A board whose goal is the second grid, which must hold the same tiles.
std::variant<Board, Fault> board_between(const Grid& start, const Grid& goal);

/// A board whose goal is its own tiles in order. They must be distinct and consecutive, and with
/// `from_first` begin at 0, 1 or A.
std::variant<Board, Fault> board_in_order(const Grid& start, NamedGoal goal, bool from_first);

}  // namespace puzzlesolve::lloyd
