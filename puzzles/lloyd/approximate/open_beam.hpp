// Short solutions where most of the goal is free. The guided beam would put every tile in some
// place; this one minds only those that are named.
#pragma once

#include "model/approximator.hpp"
#include "puzzles/lloyd/rules/board.hpp"

namespace puzzlesolve::lloyd {

bool is_mostly_open(const Board& board);

/// Single slides, or nothing if the beam loses its way. Throws at a limit.
std::optional<std::vector<MoveCode>> open_beam(const Board& board, std::size_t width,
                                               NodeAllowance& allowance);

}  // namespace puzzlesolve::lloyd
