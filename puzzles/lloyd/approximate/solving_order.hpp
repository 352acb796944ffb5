// The order in which a board's cells are finished: line by line from the outside in, towards the
// blank's home, so that what remains is always a rectangle and as square as it can be.
#pragma once

#include "puzzles/lloyd/approximate/workspace.hpp"

namespace puzzlesolve::lloyd {

/// This is one side of a rectangle.
struct Line {
  int corner;  ///< the end of it that is further from the blank's home
  Direction along;
  Direction inward;
  Shape frame;  ///< the rectangle, turned so that the line is its first row

  /// It gives the shorter side of `area` that is further from the blank's home.
  static Line next_of(Shape board, const Rectangle& area, int blank_home) {
    const Shape size = area.shape;
    const bool from_top = 2 * (board.row(blank_home) - area.top) >= size.height - 1;
    const bool from_left = 2 * (board.column(blank_home) - area.left) >= size.width - 1;
    const int corner = board.cell(area.top + (from_top ? 0 : size.height - 1),
                                  area.left + (from_left ? 0 : size.width - 1));
    const Direction sideways = from_left ? right : left;
    const Direction upright = from_top ? down : up;
    if (size.width <= size.height) return {corner, sideways, upright, size};
    return {corner, upright, sideways, {size.height, size.width}};
  }

  void remove_from(Rectangle& area) const {
    --(is_vertical(inward) ? area.shape.height : area.shape.width);
    area.top += inward == down ? 1 : 0;
    area.left += inward == right ? 1 : 0;
  }
};

}  // namespace puzzlesolve::lloyd
