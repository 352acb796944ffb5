// A classic board in the course of being solved, with each tile named by its goal cell.
#pragma once

#include <algorithm>

#include "puzzles/lloyd/space/board.hpp"

namespace puzzlesolve::lloyd {

using Route = std::vector<Direction>;

/// A move that undoes the last cancels it.
inline void extend(Route& route, Direction direction) {
  if (!route.empty() && route.back() == opposite(direction)) {
    route.pop_back();
  } else {
    route.push_back(direction);
  }
}

inline Route reversed(Route route) {
  std::reverse(route.begin(), route.end());
  std::transform(route.begin(), route.end(), route.begin(), opposite);
  return route;
}

struct Rectangle {
  int top = 0;
  int left = 0;
  Shape shape;
};

struct Workspace {
  Shape shape;
  Cells homes;             ///< for each cell, where its tile belongs; the blank too
  std::vector<int> cells;  ///< for each home, where its tile is
  int blank_home = 0;
  Rectangle unsolved;  ///< everything outside it is in place, and the blank is inside
  Route route;

  Workspace(Shape size, Cells tile_homes, int home_of_blank)
      : shape(size),
        homes(std::move(tile_homes)),
        cells(cells_by_tile(homes)),
        blank_home(home_of_blank),
        unsolved{0, 0, size} {}

  [[nodiscard]] int blank_cell() const { return cells[blank_home]; }

  [[nodiscard]] std::int64_t manhattan() const {
    std::int64_t sum = -shape.distance(blank_cell(), blank_home);
    for (int cell = 0; cell < shape.cells(); ++cell) sum += shape.distance(cell, homes[cell]);
    return sum;
  }

  /// It gives the task of getting from one arrangement of a classic board to another.
  static Workspace between(Shape shape, const Cells& from, const Cells& to) {
    const std::vector<int> home_of = cells_by_tile(to);
    Cells homes;
    for (const Tile tile : from) homes.push_back(static_cast<Tile>(home_of[tile]));
    return {shape, std::move(homes), home_of[blank]};
  }

  /// It gives the task that is left in the unsolved rectangle, from its start or from its goal.
  [[nodiscard]] Workspace rest(bool backwards = false) const {
    const Board board = remainder();
    return backwards ? between(board.shape, board.goal, board.start)
                     : between(board.shape, board.start, board.goal);
  }

  void play(const Route& moves) {
    for (const Direction direction : moves) play(direction);
  }

  void play(Direction direction) {
    const int from = blank_cell();
    const int to = from + shape.step(direction);
    std::swap(homes[from], homes[to]);
    cells[homes[from]] = from;
    cells[blank_home] = to;
    extend(route, direction);
  }

  /// It gives the unsolved rectangle as a board of its own.
  [[nodiscard]] Board remainder() const {
    const Shape inner = unsolved.shape;
    const auto local = [&](int cell) {
      return inner.cell(shape.row(cell) - unsolved.top, shape.column(cell) - unsolved.left);
    };
    const int hole = local(blank_home);
    const auto tile_for = [&](int home) {
      return static_cast<Tile>(home == hole ? blank : home < hole ? home + 1 : home);
    };
    Board board{inner, {}, {}};
    for (int cell = 0; cell < inner.cells(); ++cell) {
      const int outer =
          shape.cell(unsolved.top + inner.row(cell), unsolved.left + inner.column(cell));
      board.start.push_back(tile_for(local(homes[outer])));
      board.goal.push_back(tile_for(cell));
    }
    return board;
  }
};

}  // namespace puzzlesolve::lloyd
