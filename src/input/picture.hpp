// A picture: a grid in which each character is a cell, whatever it is, so that nothing in it is a
// number, a label or a comment. Cells may also be words, if separators part them all.
#pragma once

#include <span>

#include "input/values.hpp"

namespace puzzlesolve::input {

struct TextLine {
  std::string_view text;
  int number = 0;
};

struct PictureRow {
  std::vector<std::string> cells;
  int line = 0;
  int indent = 0;  ///< in cells, beyond that of the other rows
};

/// Slashes part rows too. Where no dot marks the empty cells, a space is one, and is given as a
/// dot.
std::vector<PictureRow> picture_rows(std::span<const TextLine> lines);

// These throw a Fault unless the rows are even. A single row is a flat list, unless a slash ends
// it.
CellGrid picture_of_rows(const std::vector<PictureRow>& rows, bool may_be_flat);
CellGrid picture_of_text(std::string_view text);
CellGrid picture_of_cells(const GivenCells& given);

/// A flat list of whatever stands between spaces.
CellGrid words_of_text(std::string_view text);

}  // namespace puzzlesolve::input
