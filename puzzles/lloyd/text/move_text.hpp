// Sliding moves as text: U, D, L or R, after the blank's row and column where there are several.
#pragma once

#include "model/puzzle.hpp"
#include "puzzles/lloyd/rules/board.hpp"

namespace puzzlesolve::lloyd {

std::string name_move(MoveCode move, Shape shape, bool names_cell, Notation notation);

/// Takes a move such as `U`, `r2`, `left` or `2,3:L` off the front. Throws InputError.
/// With `multi_tile`, a count is a part of the move, and otherwise it repeats the move.
WrittenMove take_board_move(std::string_view& text, bool multi_tile);

/// A word that names no cell moves `only_blank`. Throws InputError.
MoveCode parse_move(std::string_view word, Shape shape, std::optional<int> only_blank,
                    Notation notation);

}  // namespace puzzlesolve::lloyd
