// Sliding moves as text: U, D, L or R, after the blank's row and column where there are several.
#pragma once

#include "common/puzzle.hpp"
#include "lloyd/rules/board.hpp"

namespace puzzlesolve::lloyd {

std::string name_move(MoveCode move, Shape shape, bool names_cell, Notation notation);

/// One word a move, with run counts such as R2 written out. Throws InputError.
void split_board_moves(std::string_view text, const WordSink& take);

/// A word that names no cell moves `only_blank`. Throws InputError.
MoveCode parse_move(std::string_view word, Shape shape, std::optional<int> only_blank,
                    Notation notation);

}  // namespace puzzlesolve::lloyd
