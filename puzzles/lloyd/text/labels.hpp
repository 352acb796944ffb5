// Which cells are blanks and walls, how tiles are spelt, and which board they make.
#pragma once

#include "puzzles/lloyd/space/board.hpp"

namespace puzzlesolve::lloyd {

using input::CellGrid;
using input::Fault;

inline constexpr std::string_view blank_label = ".";
inline constexpr std::string_view open_label = "?";
/// No tile can have it, since a tile holds no control character. It is shown as `=`.
inline constexpr std::string_view wall_mark = "\x01";
inline constexpr std::string_view wall_label = "=";

/// It gives each tile its standard spelling, each blank its label and each wall its mark. A tile of
/// the start stays a tile in the goal, which may be null. It throws a Fault.
void settle_labels(CellGrid& start, CellGrid* goal, const input::BoardSpec& spec);

/// It gives "1 2 3/4 0 6/7 5 8", which reads back as the same cells.
std::string one_line(const Board& board, const Cells& cells);

/// The two must hold the same tiles.
Board board_between(const CellGrid& start, const CellGrid& goal);
/// It gives a board whose goal is its own tiles in order. They must be distinct and consecutive.
Board board_in_order(const CellGrid& start, NamedGoal goal);
/// It tells whether equal tiles stand in solid rectangles, as Klotski's blocks do.
bool has_blocks(const CellGrid& grid);

}  // namespace puzzlesolve::lloyd
