// Rows of cells, and how separators and brackets make them.
#pragma once

#include "input/tokens.hpp"

namespace puzzlesolve::input {

struct Row {
  Tokens cells;
  int line = 0;
  int line_length = 0;
  bool after_gap =
      false;  ///< an empty line, a title or the end of a grid's bracket comes before it
  bool is_marked = false;     ///< a slash or an inner bracket marks it as a row, not a flat list
  bool is_bracketed = false;  ///< so among others of the same tiles it may be a flat list
};
using Rows = std::vector<Row>;

// The text must outlive the rows.

/// It gives rows of words. It throws a Fault.
Rows rows_of_words(std::span<const TextLine> lines);
/// It gives rows in which each character is a cell, unless separators part them all. Where no dot
/// marks the empty cells, a space is one. The first cell's column counts cells.
Rows rows_of_picture(std::span<const TextLine> lines);

/// It tells whether some cell is a 0 or a blank mark.
bool has_written_blank(std::span<const Row> rows);
std::int64_t count_cells(std::span<const Row> rows);
Tokens flatten(std::span<const Row> rows);
/// It leaves out the empty cells.
Tokens written_cells(const Row& row);
bool are_even(std::span<const Row> rows);
/// It tells whether the two hold the same words, in any order.
bool same_cells(TokenSpan one, TokenSpan other);

}  // namespace puzzlesolve::input
