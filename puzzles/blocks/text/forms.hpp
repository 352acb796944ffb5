// The forms in which people write trays. Each function throws a Fault.
#pragma once

#include "puzzles/blocks/text/sections.hpp"
#include "puzzles/blocks/text/tray_spec.hpp"

namespace puzzlesolve::blocks {

/// A grid, perhaps with its exit outside; a list of cars; or a list of rectangles.
TraySpec spec_of_text(const TrayText& text, const TrayOptions& options);

/// Whether a word of the line is a whole board, as in Fogleman's `moves cells states`.
bool is_line_of_list(std::string_view line, const TrayOptions& options);

/// The board, perhaps after an id or a number, and before its goal or other columns.
TraySpec spec_of_line(const TextLine& line, const TrayOptions& options);

/// `blocks`, `boardSize` and `escapePoint`, if the text is such JSON.
std::optional<TraySpec> spec_of_block_list(std::string_view text);

}  // namespace puzzlesolve::blocks
