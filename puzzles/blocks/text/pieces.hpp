// From the cells of a grid to its pieces. Each function throws a Fault.
#pragma once

#include "puzzles/blocks/text/tray_spec.hpp"

namespace puzzlesolve::blocks {

/// "row 2, column 3".
std::string place_of(int cell, int width);

/// A to Z, a to z, and then A2 and so on; never X, or a letter that may stand for no piece.
std::string name_for(std::size_t index);

/// Gives a flat list its shape: a square, or for 20 cells Klotski's.
void give_shape(CellGrid& grid, std::optional<input::Size> other);

/// Whether each character is a shape and not a piece: `1` a 2x2, `2` a single, `<>` lying and `^v`
/// standing.
bool is_drawn_by_shape(const CellGrid& grid);
std::vector<Rectangle> rectangles_by_shape(const CellGrid& grid);

/// The rows of a grid of four numbers each, if it is one: height, width, row and column.
std::optional<std::vector<Rectangle>> rectangles_listed_in(const CellGrid& grid);

/// Without `names`, the largest piece is X if no other is as large.
CellGrid grid_of_rectangles(input::Size size, const std::vector<Rectangle>& rectangles,
                            std::vector<std::string> names = {});

/// Spells empty cells as `.` and walls as `#`.
void settle_marks(CellGrid& grid, const CellGrid& start, const TraySpec& spec,
                  const TrayOptions& options);

/// From settled cells, without their kinds and their goal.
Tray tray_of_grid(const CellGrid& grid, bool has_cars);

}  // namespace puzzlesolve::blocks
