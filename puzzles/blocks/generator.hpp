// Makes puzzles for level designers.
#pragma once

#include "model/generator.hpp"
#include "puzzles/blocks/tray.hpp"

namespace puzzlesolve::blocks {

/// Rush Hour boards of this size, with the red car A.
std::unique_ptr<Generator> car_generator(int width, int height, Metric metric, std::uint64_t seed);

/// Positions that the tray's start can reach. Those of any distance are the hardest.
std::unique_ptr<Generator> position_generator(Tray tray, std::uint64_t seed);

}  // namespace puzzlesolve::blocks
