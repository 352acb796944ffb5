// Rigid blocks as a Puzzle, the generators for level designers, and the commands blocks and
// rushhour.
#pragma once

#include "model/generator.hpp"
#include "model/puzzle.hpp"
#include "model/source.hpp"
#include "puzzles/blocks/tray.hpp"

namespace puzzlesolve::blocks {

std::unique_ptr<Puzzle> make_puzzle(Tray tray);

/// It makes Rush Hour boards of this size, with the red car A.
std::unique_ptr<Generator> car_generator(int width, int height, Metric metric, std::uint64_t seed);

/// It makes positions that the tray's start can reach. Those of any distance are the hardest.
std::unique_ptr<Generator> position_generator(Tray tray, std::uint64_t seed);

PuzzleKind kind();
PuzzleKind kind_with_cars();

}  // namespace puzzlesolve::blocks
