// Breadth-first search of some cars, which tries only one order of two moves that cannot affect
// each other.
//
// It finds each state first along the shortest path that comes first in the order of the cars. No
// such path has two independent moves in the wrong order, so skipping those loses no state.
#pragma once

#include "puzzles/blocks/search/list_space.hpp"
#include "puzzlesolve/detail/search.hpp"

namespace puzzlesolve::blocks {

/// A line is a row or a column, and a car's place is that of its first cell in its line.
struct Car {
  int kind;
  bool is_upright;
  int line;
  int length;
  int start;
  int lowest;  ///< Walls keep its place between these two.
  int highest;

  [[nodiscard]] int cell_at(int place, int width) const {
    return is_upright ? place * width + line : line * width + place;
  }
};

inline constexpr int longest_line_of_cars = 64;

/// A state of the sweep has two words for the places of all its cars.
bool fit_one_state(const std::vector<Car>& cars);

/// The tray has only these cars. They must include all of each kind that the goal wants. It throws
/// at a limit, and at that of memory if the cars do not fit one state.
detail::MaybeMoves<ListSpace> sweep_cars(const std::vector<Car>& cars, const Places& places,
                                         detail::Search<ListSpace>& search);

}  // namespace puzzlesolve::blocks
