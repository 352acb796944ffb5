// The water-jug puzzle.
#pragma once

#include "common/puzzle.hpp"
#include "water/jugs.hpp"

namespace puzzlesolve::water {

struct WaterText {
  std::vector<std::string> operands;  ///< GOAL CAPACITY...
  std::optional<std::string> in = std::nullopt;
  std::optional<std::string> start = std::nullopt;
  bool pour_only = false;
};

/// Throws InputError.
Water read_water(const WaterText& text);

/// What the capacities and their common divisor tell. Some puzzles that pass have no solution.
Solvability check_solvability(const Water& water);

std::unique_ptr<Puzzle> make_puzzle(Water water);

}  // namespace puzzlesolve::water
