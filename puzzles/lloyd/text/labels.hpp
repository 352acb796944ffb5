// Which cells are blanks and walls, and how tiles are spelt.
#pragma once

#include "puzzles/lloyd/rules/board.hpp"

namespace puzzlesolve::lloyd {

using input::CellGrid;
using input::Fault;

inline constexpr std::string_view blank_label = ".";
inline constexpr std::string_view open_label = "?";
/// No tile can have it, since a tile holds no control character. It is shown as `=`.
inline constexpr std::string_view wall_mark = "\x01";
inline constexpr std::string_view wall_label = "=";

/// Gives each tile its standard spelling, each blank its label and each wall its mark. A tile of
/// the start stays a tile in the goal, which may be null. Throws a Fault.
void settle_labels(CellGrid& start, CellGrid* goal, const input::BoardSpec& spec);

/// "1 2 3/4 0 6/7 5 8", which reads back as the same cells.
std::string one_line(const Board& board, const Cells& cells);

}  // namespace puzzlesolve::lloyd
