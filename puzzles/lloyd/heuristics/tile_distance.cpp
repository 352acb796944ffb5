#include "puzzles/lloyd/heuristics/tile_distance.hpp"

#include <algorithm>
#include <span>

namespace puzzlesolve::lloyd {

std::vector<std::vector<int>> homes_of(const Board& board) {
  std::vector<std::vector<int>> homes(board.kinds() + 1);
  for (int cell = 0; cell < board.shape.cells(); ++cell) homes[board.goal[cell]].push_back(cell);
  return homes;
}

TileDistance::TileDistance(const Board& board, const HeuristicKind* kind)
    : shape_(board.shape),
      cells_(board.shape.cells()),
      kind_(kind),
      most_pushed_(board.multi_tile ? std::max({shape_.width, shape_.height, 2}) - 1 : 1),
      costs_(board.costs),
      homes_(board.kinds() + 1),
      may_stand_free_(homes_.size()) {
  for (int cell = 0; cell < cells_; ++cell) {
    (board.is_open(cell) ? free_cells_ : homes_[board.goal[cell]]).push_back(cell);
    if (board.is_open(cell)) may_stand_free_[board.goal[cell]] = true;
  }
  constexpr std::size_t largest_table = 1 << 19;
  if (homes_.size() * cells_ > largest_table) return;
  table_.resize(homes_.size() * cells_);
  for (std::size_t tile = 1; tile < homes_.size(); ++tile) tabulate(static_cast<Tile>(tile));
}

/// A distance transform: one sweep from the top left and one from the bottom right.
void TileDistance::tabulate(Tile tile) {
  const std::span steps =
      std::span(table_).subspan(static_cast<std::size_t>(tile) * cells_, cells_);
  std::ranges::fill(steps, max_cells);
  for (const int cell : homes_[tile]) steps[cell] = 0;
  if (may_stand_free_[tile]) {
    for (const int cell : free_cells_) steps[cell] = 0;
  }
  for (const int sign : {1, -1}) {
    int cell = sign > 0 ? 0 : cells_ - 1;
    for (int row = 0; row < shape_.height; ++row) {
      for (int column = 0; column < shape_.width; ++column, cell += sign) {
        if (row > 0) steps[cell] = std::min(steps[cell], steps[cell - sign * shape_.width] + 1);
        if (column > 0) steps[cell] = std::min(steps[cell], steps[cell - sign] + 1);
      }
    }
  }
  for (std::uint32_t& entry : steps)
    entry = static_cast<std::uint32_t>(cost_of_way(tile, static_cast<int>(entry)));
}

Cost TileDistance::cost_of_way(Tile tile, int steps) const {
  if (kind_ == &heuristics::zero) return 0;
  const Cost moves = kind_ == &heuristics::hamming ? std::min(steps, 1) : steps;
  return costs_.empty() ? moves : moves * costs_[tile];
}

Cost TileDistance::compute(Tile tile, int cell) const {
  if (tile == blank) return 0;
  const int to_home = distance_to_nearest(homes_[tile], cell);
  return cost_of_way(tile, may_stand_free_[tile]
                               ? std::min(to_home, distance_to_nearest(free_cells_, cell))
                               : to_home);
}

int TileDistance::distance_to_nearest(const std::vector<int>& homes, int cell) const {
  // The homes are in reading order, so search outwards from this cell while rows are near enough.
  const auto middle = std::lower_bound(homes.begin(), homes.end(), cell);
  int nearest = max_cells;
  const auto scan = [&](auto home, auto end) {
    for (; home != end && std::abs(shape_.row(*home) - shape_.row(cell)) < nearest; ++home)
      nearest = std::min(nearest, shape_.distance(cell, *home));
  };
  scan(middle, homes.end());
  scan(std::make_reverse_iterator(middle), homes.rend());
  return nearest;
}

}  // namespace puzzlesolve::lloyd
