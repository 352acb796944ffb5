// The sliding-tile puzzle.
#pragma once

#include "model/puzzle.hpp"
#include "puzzles/lloyd/space/board.hpp"

namespace puzzlesolve::lloyd {

std::unique_ptr<Puzzle> make_puzzle(Board board);

/// It gives the board behind a puzzle's `identity()`, without labels.
Board board_from_identity(std::string_view identity);

}  // namespace puzzlesolve::lloyd
