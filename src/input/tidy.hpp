// What a drawing, a spreadsheet or a printed table does to a grid's rows, undone.
#pragma once

#include "input/lines.hpp"

namespace puzzlesolve::input {

Tokens written_cells(const Row& row);

/// Puts an empty cell where a row that is one short leaves a visible hole under a full one.
void fill_holes(Rows& rows);

/// An empty cell is a blank, unless it pads a row that needs none, or its column at the edge is
/// empty.
void drop_padding(std::span<Row> rows);

/// Rows that are a word each have a cell for each character, and so have words that are a row each.
void unpack(Rows& rows);

/// Joins the two parts of a line that a bar, a tab or an arrow has parted, and takes the labels of
/// rows and columns off.
void tidy_tables(Rows& rows, Directives& directives);

}  // namespace puzzlesolve::input
