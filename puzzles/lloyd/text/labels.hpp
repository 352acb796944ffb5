// Which cells are blanks, and how tiles are spelt.
#pragma once

#include "puzzles/lloyd/rules/board.hpp"

namespace puzzlesolve::lloyd {

using input::CellGrid;
using input::Fault;

inline constexpr std::string_view blank_label = ".";
inline constexpr std::string_view open_label = "?";

/// Gives each tile its standard spelling, and each blank its label. A tile of the start stays a
/// tile in the goal, which may be null. Throws a Fault.
void settle_labels(CellGrid& start, CellGrid* goal, const std::optional<std::string>& blank_name,
                   bool positions);

/// "1 2 3/4 0 6/7 5 8", which reads back as the same cells.
std::string one_line(const Board& board, const Cells& cells);

}  // namespace puzzlesolve::lloyd
