// Solves a single row or column without a search. Its tiles keep their order, so each knows its
// goal cell, and goes straight there.
#pragma once

#include "model/engine.hpp"
#include "puzzles/lloyd/rules/board.hpp"

namespace puzzlesolve::lloyd {

/// The length of a shortest solution. The line must be solvable, here and below.
Cost line_distance(const Board& board);

std::unique_ptr<Engine> line_engine(const Board& board);

}  // namespace puzzlesolve::lloyd
