#include "puzzles/lloyd/approximate/solving_plan.hpp"

#include <cstdlib>

#include "puzzles/lloyd/approximate/solving_order.hpp"

namespace puzzlesolve::lloyd {

SolvingPlan::SolvingPlan(const PaddedBoard& board)
    : waypoint(board.blank_home),
      distances_(board.lattice,
                 [](Offset offset) { return std::abs(offset.across) + std::abs(offset.down); }),
      turn_of_(board.homes.size()),
      tolls_(board.homes.size()) {
  const Lattice& lattice = board.lattice;
  const auto [column, row] = lattice.between(lattice.place(0), board.blank_home);
  int lines = 0;
  for (Rectangle area{0, 0, lattice.shape}; area.shape.cells() > 1; ++lines) {
    const Line line = Line::next_of(lattice.shape, area, lattice.shape.cell(row, column));
    const int length = line.frame.width;
    int step = board.steps[line.along];
    int tile = lattice.place(line.corner);
    // Each line begins at the end where the last one finished.
    if (const int far_end = tile + (length - 1) * step;
        !turns_.empty() &&
        distance(turns_.back().tile, far_end) < distance(turns_.back().tile, tile)) {
      tile = far_end;
      step = -step;
    }
    for (int left = length; left > 0; --left, tile += step) {
      const int done = static_cast<int>(turns_.size()) - lines - int{left == 1};
      turn_of_[tile] = static_cast<int>(turns_.size());
      turns_.push_back({tile, left == 2 ? tile + step : 0, done, lines});
    }
    line.remove_from(area);
  }
}

void SolvingPlan::set_tolls(const PaddedBoard& board) {
  const Lattice& lattice = board.lattice;
  const auto [width, height] = lattice.shape;
  std::vector<std::int64_t> rows(height);
  std::vector<std::int64_t> columns(width);
  for (int row = 0; row < height; ++row) {
    for (int column = 0, place = lattice.place(row, 0); column < width; ++column, ++place) {
      const auto [across, down] = lattice.between(place, board.homes[place]);
      rows[row] += down;
      columns[column] += across;
    }
  }
  // A crossing changes the squared distances by about the two lines' mean offsets.
  for (auto [sums, length] : {std::pair(&rows, width), std::pair(&columns, height)}) {
    std::int64_t before = 0;
    for (std::int64_t& sum : *sums) {
      const std::int64_t through = before + sum;
      sum = -(before + through) / length;
      before = through;
    }
  }
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column)
      tolls_[lattice.place(row, column)] = static_cast<int>(rows[row] + columns[column]);
  }
}

}  // namespace puzzlesolve::lloyd
