// `=` and `#` are walls in a grid, but they also end labels, draw rules and begin comments. These
// tell the uses apart.
#pragma once

#include <span>
#include <string_view>

namespace puzzlesolve::input {

/// For the `=` at this place in the line. Otherwise it is a cell.
bool equals_ends_label(std::string_view line, std::size_t at);

/// For a line that could be a rule.
bool is_row_of_walls(std::span<const std::string_view> lines, std::size_t index);

/// Whether the rest of a line, from a `#` on, could be cells.
bool has_only_cells(std::string_view rest);

}  // namespace puzzlesolve::input
