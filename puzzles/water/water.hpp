// The water-jug puzzle.
#pragma once

#include "model/source.hpp"
#include "puzzles/water/jugs.hpp"

namespace puzzlesolve::water {

PuzzleKind kind();

/// What the capacities and their common divisor tell. Some puzzles that pass have no solution.
Solvability check_solvability(const Water& water);

std::unique_ptr<Puzzle> make_puzzle(Water water);

}  // namespace puzzlesolve::water
