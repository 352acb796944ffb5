// The water-jug puzzle.
#pragma once

#include <string_view>

#include "model/scene.hpp"
#include "model/source.hpp"
#include "puzzles/water/jugs.hpp"

namespace puzzlesolve::water {

PuzzleKind kind();

/// It says what the capacities and their common divisor tell. Some puzzles that pass have no
/// solution.
Solvability check_solvability(const Water& water);

std::unique_ptr<Puzzle> make_puzzle(Water water);

/// A scene has each jug's amount, and its capacity as its size.
extern const Drawing drawing;

/// It takes "fill 1", "Empty jug B", "pour(1, 2)" or "pour the 4-litre jug into the 9-litre jug"
/// off the front.
std::optional<Transfer> take_transfer(std::string_view& text,
                                      const std::vector<std::uint32_t>& capacities);

}  // namespace puzzlesolve::water
