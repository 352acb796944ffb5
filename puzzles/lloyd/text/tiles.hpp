// The reader's last step: a grid's cells become blanks and tiles, and get their goal. These
// validate, once, and throw a Fault.
#pragma once

#include "puzzles/lloyd/text/document.hpp"

namespace puzzlesolve::lloyd {

/// A grid that owns its text: each tile in its standard spelling, and "." for a blank.
struct Arrangement {
  std::vector<std::string> labels;
  std::optional<Shape> shape = std::nullopt;
  std::vector<int> lines = {};  ///< of each cell, if it is from the input
  bool may_be_flat = false;     ///< it is one column, of as many cells as a square has
};

/// With `positions`, the k-th number is the cell in which tile k stands.
Arrangement arrange(const Grid& grid, const std::optional<std::string>& blank_name, bool positions);

/// The two must hold the same tiles.
Board board_between(const Arrangement& start, const Arrangement& goal);

/// A board whose goal is its own tiles in order. They must be distinct and consecutive.
Board board_in_order(const Arrangement& start, NamedGoal goal);

/// Whether equal tiles stand in solid rectangles, as Klotski's blocks do.
bool has_blocks(const Arrangement& grid);

}  // namespace puzzlesolve::lloyd
