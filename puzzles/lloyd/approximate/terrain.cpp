#include "puzzles/lloyd/approximate/terrain.hpp"

#include <algorithm>
#include <numeric>

namespace puzzlesolve::lloyd {

Terrain::Terrain(const Workspace& work)
    : work_(work),
      shape_(work.shape),
      gains_(shape_.cells()),
      inflows_(shape_.cells()),
      heights_(shape_.cells()) {
  for (int cell = 0; cell < shape_.cells(); ++cell)
    places_.push_back({shape_.row(cell), shape_.column(cell)});
  for (int cell = 0; cell < shape_.cells(); ++cell) assess(cell);
}

void Terrain::level() {
  constexpr int sweeps = 6;
  fit_rows_and_columns();
  for (int sweep = 0; sweep < sweeps; ++sweep) relax();
}

/// What whole rows and columns share is solved at once. Relaxation would take long to spread it.
void Terrain::fit_rows_and_columns() {
  std::vector<float> rows(shape_.height);
  std::vector<float> columns(shape_.width);
  std::ranges::fill(inflows_, 0);
  // Returns how far the present slope is from the wanted one.
  const auto add_step = [&](int from, int to, Direction direction) {
    const float slope =
        static_cast<float>(gains_[to][direction] - gains_[from][opposite(direction)]) / 2;
    inflows_[to] += slope;
    inflows_[from] -= slope;
    return slope - (heights_[to] - heights_[from]);
  };
  for (int cell = 0; cell < shape_.cells(); ++cell) {
    const auto [row, column] = places_[cell];
    if (row > 0) rows[row] += add_step(cell - shape_.width, cell, down);
    if (column > 0) columns[column] += add_step(cell - 1, cell, right);
  }
  for (std::vector<float>* const lines : {&rows, &columns})
    std::partial_sum(lines->begin(), lines->end(), lines->begin());
  for (int cell = 0; cell < shape_.cells(); ++cell)
    heights_[cell] += rows[places_[cell].row] / static_cast<float>(shape_.width) +
                      columns[places_[cell].column] / static_cast<float>(shape_.height);
}

/// It makes one sweep of successive over-relaxation, over the cells of one colour of a chessboard
/// and then the others, so that no cell waits for the one before it.
void Terrain::relax() {
  constexpr float overshoot = 1.9F;
  constexpr std::array<float, 5> shares = {0, 1, 1.0F / 2, 1.0F / 3, 1.0F / 4};
  const int width = shape_.width;
  for (const int colour : {0, 1}) {
    for (int row = 0; row < shape_.height; ++row) {
      for (int column = (row + colour) % 2, cell = shape_.cell(row, column); column < width;
           column += 2, cell += 2) {
        float sum = inflows_[cell];
        int neighbours = 0;
        const auto add = [&](bool is_there, int other) {
          if (!is_there) return;
          sum += heights_[other];
          ++neighbours;
        };
        add(row > 0, cell - width);
        add(row + 1 < shape_.height, cell + width);
        add(column > 0, cell - 1);
        add(column + 1 < width, cell + 1);
        heights_[cell] += overshoot * (sum * shares[neighbours] - heights_[cell]);
      }
    }
  }
}

}  // namespace puzzlesolve::lloyd
