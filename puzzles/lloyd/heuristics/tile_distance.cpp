#include "puzzles/lloyd/heuristics/tile_distance.hpp"

#include <algorithm>

namespace puzzlesolve::lloyd {

std::vector<std::vector<int>> homes_of(const Board& board) {
  std::vector<std::vector<int>> homes(board.kinds() + 1);
  for (int cell = 0; cell < board.shape.cells(); ++cell) homes[board.goal[cell]].push_back(cell);
  return homes;
}

TileDistance::TileDistance(const Board& board, const HeuristicKind* kind)
    : shape_(board.shape), cells_(board.shape.cells()), kind_(kind), goal_(board.goal) {
  constexpr std::size_t largest_table = 1 << 20;
  const int kinds = board.kinds();
  const std::size_t entries = (kinds + 1) * goal_.size();
  if (entries > largest_table) {
    homes_ = homes_of(board);
    return;
  }
  table_.resize(entries);
  for (int tile = 1; tile <= kinds && kind != &heuristics::zero; ++tile) {
    const int away = kind == &heuristics::hamming ? 1 : max_cells;
    for (int cell = 0; cell < cells_; ++cell) {
      table_[tile * cells_ + cell] = static_cast<std::uint16_t>(goal_[cell] == tile ? 0 : away);
    }
    if (kind != &heuristics::hamming) tabulate_manhattan(static_cast<Tile>(tile));
  }
}

/// A distance transform: one sweep from the top left and one from the bottom right.
void TileDistance::tabulate_manhattan(Tile tile) {
  std::uint16_t* const costs = &table_[static_cast<std::size_t>(tile) * cells_];
  const auto relax = [&](int cell, int from) {
    costs[cell] = static_cast<std::uint16_t>(std::min<int>(costs[cell], costs[from] + 1));
  };
  for (const int sign : {1, -1}) {
    int cell = sign > 0 ? 0 : cells_ - 1;
    for (int row = 0; row < shape_.height; ++row) {
      for (int column = 0; column < shape_.width; ++column, cell += sign) {
        if (row > 0) relax(cell, cell - sign * shape_.width);
        if (column > 0) relax(cell, cell - sign);
      }
    }
  }
}

int TileDistance::compute(Tile tile, int cell) const {
  if (tile == blank || kind_ == &heuristics::zero || goal_[cell] == tile) return 0;
  if (kind_ == &heuristics::hamming) return 1;
  const std::vector<int>& homes = homes_[tile];
  // The homes are in reading order, so search outwards from this cell while rows are near enough.
  const auto middle = std::lower_bound(homes.begin(), homes.end(), cell);
  int nearest = max_cells;
  const auto scan = [&](auto home, auto end) {
    for (; home != end && std::abs(shape_.row(*home) - shape_.row(cell)) < nearest; ++home) {
      nearest = std::min(nearest, shape_.distance(cell, *home));
    }
  };
  scan(middle, homes.end());
  scan(std::make_reverse_iterator(middle), homes.rend());
  return nearest;
}

}  // namespace puzzlesolve::lloyd
