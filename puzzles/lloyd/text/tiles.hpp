// A grid of settled labels gets its goal, and becomes a board. These throw a Fault.
#pragma once

#include "puzzles/lloyd/text/labels.hpp"

namespace puzzlesolve::lloyd {

/// The two must hold the same tiles.
Board board_between(const CellGrid& start, const CellGrid& goal);
/// A board whose goal is its own tiles in order. They must be distinct and consecutive.
Board board_in_order(const CellGrid& start, NamedGoal goal);
/// Whether equal tiles stand in solid rectangles, as Klotski's blocks do.
bool has_blocks(const CellGrid& grid);

}  // namespace puzzlesolve::lloyd
