// Short solutions for boards with walls or wrapping: one by construction, and then ever wider
// beams.
#pragma once

#include "model/approximator.hpp"
#include "puzzles/lloyd/rules/board.hpp"

namespace puzzlesolve::lloyd {

/// The board's start can reach its goal, as that is filled in.
std::unique_ptr<Approximator> graph_beams(const Board& board, BestSoFar& best);

}  // namespace puzzlesolve::lloyd
