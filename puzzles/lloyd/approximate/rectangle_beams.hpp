// Short solutions for plain rectangles: one by carrying the tiles home, and then by a guided beam.
#pragma once

#include "model/approximator.hpp"
#include "puzzles/lloyd/space/board.hpp"

namespace puzzlesolve::lloyd {

/// The board is solvable, has at least two rows and columns, and is larger than 2x2.
std::unique_ptr<Approximator> rectangle_beams(const Board& board, BestSoFar& best,
                                              Context& context);

}  // namespace puzzlesolve::lloyd
