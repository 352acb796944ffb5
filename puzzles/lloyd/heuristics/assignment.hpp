// Manhattan for repeated tiles: equal tiles are matched to different goal cells at the least total
// distance, where plain Manhattan would send them all to the nearest.
#pragma once

#include <algorithm>
#include <span>

#include "puzzles/lloyd/heuristics/tile_distance.hpp"
#include "puzzlesolve/move_list.hpp"

namespace puzzlesolve::lloyd {

/// It gives, for each cell of `from`, the index in `to` of its partner in a matching of least total
/// distance.
std::vector<int> least_cost_matching(Shape shape, std::span<const int> from,
                                     std::span<const int> to);

class Assignment {
 public:
  explicit Assignment(const Board& board) : shape_(board.shape), homes_(homes_of(board)) {}

  static constexpr bool is_consistent() { return true; }

  template <class State>
  Cost operator()(const State& state) const {
    std::vector<std::vector<int>> cells(homes_.size());
    for (int cell = 0; cell < shape_.cells(); ++cell) cells[state.at(cell)].push_back(cell);
    Cost sum = 0;
    for (std::size_t tile = 1; tile < homes_.size(); ++tile)
      sum += matched(cells[tile], homes_[tile]);
    return sum;
  }

  template <class State>
  [[nodiscard]] Cost after(const State& state, MoveCode move, Cost before) const {
    const int from = shape_.target(move);
    const Tile tile = state.at(from);
    MoveList<int, 16> old_cells;
    MoveList<int, 16> new_cells;
    for (int cell = 0; old_cells.size() < homes_[tile].size(); ++cell) {
      if (state.at(cell) != tile) continue;
      old_cells.push_back(cell);
      new_cells.push_back(cell == from ? cell_of(move) : cell);
    }
    return before + matched({new_cells.begin(), new_cells.end()}, homes_[tile]) -
           matched({old_cells.begin(), old_cells.end()}, homes_[tile]);
  }

 private:
  [[nodiscard]] Cost matched(std::span<const int> cells, std::span<const int> homes) const;

  Shape shape_;
  std::vector<std::vector<int>> homes_;
};

}  // namespace puzzlesolve::lloyd
