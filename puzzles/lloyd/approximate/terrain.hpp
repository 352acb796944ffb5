// What the blank gains by each step on a large board, and the part of that which is only borrowed.
//
// Tiles near an edge mostly want to leave it, so a step towards the edge gains, and the blank would
// be trapped there. But it must come back, and lose as much. So each cell gets a height, whose
// slopes are as near as they can be to the steps' gains; only what a way gains beyond its rise is
// real. The heights solve Poisson's equation, and follow the board as it changes.
#pragma once

#include <array>
#include <vector>

#include "puzzles/lloyd/approximate/workspace.hpp"

namespace puzzlesolve::lloyd {

class Terrain {
 public:
  explicit Terrain(const Workspace& work);

  /// It gives how much the squared distance of the cell's tile falls when the blank comes in this
  /// way.
  [[nodiscard]] int gain(int cell, Direction direction) const { return gains_[cell][direction]; }
  [[nodiscard]] int height(int cell) const { return static_cast<int>(heights_[cell]); }

  /// After the cell has got another tile.
  void assess(int cell) {
    const Place here = places_[cell];
    const Place home = places_[work_.homes[cell]];
    // A step towards a home that is d away takes 2d - 1 off the square. The factor keeps the
    // rounding of the heights small.
    const auto gain = [](int distance) { return 4 * (2 * distance - 1); };
    gains_[cell] = {gain(home.row - here.row), gain(home.column - here.column),
                    gain(here.column - home.column), gain(here.row - home.row)};
  }

  /// It brings the heights up to date.
  void level();

 private:
  struct Place {
    int row;
    int column;
  };

  void fit_rows_and_columns();
  void relax();

  const Workspace& work_;
  Shape shape_;
  std::vector<Place> places_;
  std::vector<std::array<int, 4>> gains_;
  std::vector<float> inflows_;  ///< the slopes that are wanted, summed over the steps into the cell
  std::vector<float> heights_;
};

}  // namespace puzzlesolve::lloyd
