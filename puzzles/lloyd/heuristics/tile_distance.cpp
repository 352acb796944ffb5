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
      wraps_(board.wraps),
      graph_(board),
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
  if (!is_tabulated(board)) return;
  table_.resize(homes_.size() * cells_);
  for (std::size_t tile = 1; tile < homes_.size(); ++tile) tabulate(static_cast<Tile>(tile));
}

bool TileDistance::is_tabulated(const Board& board) {
  return (board.kinds() + 1) * board.goal.size() <=
         (board.is_plain_rectangle() ? 1U << 19 : 1U << 21);
}

void TileDistance::tabulate(Tile tile) {
  std::vector<int> places = homes_[tile];
  if (may_stand_free_[tile]) places.insert(places.end(), free_cells_.begin(), free_cells_.end());
  const std::vector<int> steps = graph_.distances_to(std::move(places));
  for (int cell = 0; cell < cells_; ++cell)
    table_[tile * cells_ + cell] = static_cast<std::uint32_t>(cost_of_way(tile, steps[cell]));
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
  int nearest = max_cells;
  if (wraps_) {
    const auto round = [](int way, int side) {
      return std::min(std::abs(way), side - std::abs(way));
    };
    for (const int home : homes)
      nearest =
          std::min(nearest, round(shape_.row(home) - shape_.row(cell), shape_.height) +
                                round(shape_.column(home) - shape_.column(cell), shape_.width));
    return nearest;
  }
  // The homes are in reading order, so search outwards from this cell while rows are near enough.
  const auto middle = std::lower_bound(homes.begin(), homes.end(), cell);
  const auto scan = [&](auto home, auto end) {
    for (; home != end && std::abs(shape_.row(*home) - shape_.row(cell)) < nearest; ++home)
      nearest = std::min(nearest, shape_.distance(cell, *home));
  };
  scan(middle, homes.end());
  scan(std::make_reverse_iterator(middle), homes.rend());
  return nearest;
}

}  // namespace puzzlesolve::lloyd
