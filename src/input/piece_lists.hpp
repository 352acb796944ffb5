// Rigid pieces as a list of rectangles, and as a grid of their names. These throw a Fault.
#pragma once

#include "input/field_values.hpp"

namespace puzzlesolve::input {

/// It gives "row 2, column 3".
std::string place_of(int cell, int width);
/// The names go from A to Z, from a to z, and then on from A2. None is X, or a letter that may
/// stand for no piece.
std::string name_for(std::size_t index);

/// A piece without a name gets a letter. The largest is X, if no other is as large.
CellGrid grid_of_rectangles(Size size, std::vector<Rectangle> rectangles,
                            std::string_view elsewhere = ".");

/// It makes the record's start of these pieces. Where the list's form does not settle the board's
/// size, or the number of its first row and column, the pieces must show them.
void place_pieces(std::vector<Rectangle> pieces, std::optional<Size> stated,
                  std::optional<int> origin, const Expectation& expected, Record& record);

/// It tells whether the value is an object with a piece's row and column.
bool is_piece(const Json& value);
/// It reads the puzzle of these pieces. The `game` may give its size, and where its first piece
/// must go.
void read_pieces(const Json& pieces, const Json& game, std::optional<Size> size,
                 const Expectation& expected, Record& record);

/// It takes in the record's variant and any goal from elsewhere, gives a flat start its shape, and
/// reads a goal that is a list.
void settle_pieces(Record& record, const Expectation& expected);

}  // namespace puzzlesolve::input
