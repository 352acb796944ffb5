// Short solutions for boards with walls or wrapping: one by construction, and then ever wider
// beams.
#pragma once

#include "model/engine.hpp"
#include "puzzles/lloyd/rules/board.hpp"

namespace puzzlesolve::lloyd {

/// The board's start can reach its goal, as that is filled in.
std::unique_ptr<Approximator> graph_approximator(const Board& board, Context& context);

}  // namespace puzzlesolve::lloyd
