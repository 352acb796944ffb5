// Sliding moves as text: U, D, L or R, after the blank's row and column where there are several.
#pragma once

#include "model/puzzle.hpp"
#include "puzzles/lloyd/space/board.hpp"

namespace puzzlesolve::lloyd {

std::string name_move(MoveCode move, Shape shape, bool names_cell, Notation notation);

// A written move's code is a move whose cell may be unsaid, or only its tile is.
inline constexpr int unsaid_cell = max_cells;
inline constexpr MoveCode unsaid_direction = ~MoveCode{0};

/// It takes a move such as `U`, `r2`, `left`, `7L` or `2,3:L` off the front; under
/// `Notation::number`, a tile. In the multi-tile metric a count is a part of the move, and
/// otherwise repeats it. It throws InputError.
std::optional<WrittenMove> take_board_move(std::string_view& text, const Board& board,
                                           Notation notation);

}  // namespace puzzlesolve::lloyd
