// The heuristics that add up a cost for each tile: zero, Hamming and Manhattan. The blank costs
// nothing, and any other tile its own cost times its way to the nearest cell that may hold it,
// round any walls.
#pragma once

#include "model/method.hpp"
#include "puzzles/lloyd/space/cell_graph.hpp"

namespace puzzlesolve::lloyd {

/// It gives, for each tile, the cells where the goal has it.
std::vector<std::vector<int>> homes_of(const Board& board);

class TileDistance {
 public:
  TileDistance(const Board& board, const HeuristicKind* kind);

  /// Otherwise each distance is worked out when it is needed, and goes straight through walls.
  static bool is_tabulated(const Board& board);

  static constexpr bool is_consistent() { return true; }

  template <class State>
  Cost operator()(const State& state) const {
    Cost sum = 0;
    for (int cell = 0; cell < cells_; ++cell) sum += of(state.at(cell), cell);
    return sum;
  }

  template <class State>
  [[nodiscard]] Cost after(const State& state, MoveCode move, Cost sum) const {
    int to = cell_of(first_slide(move));
    for (int tiles = run_of(move); tiles > 0; --tiles) {
      const int from = graph_.beyond(to, direction_of(move));
      sum += of(state.at(from), to) - of(state.at(from), from);
      to = from;
    }
    return sum;
  }

  [[nodiscard]] Cost cost(Cost sum) const {
    return most_pushed_ == 1 ? sum : (sum + most_pushed_ - 1) / most_pushed_;
  }

  [[nodiscard]] Cost of(Tile tile, int cell) const {
    return table_.empty() ? compute(tile, cell) : table_[tile * cells_ + cell];
  }

 private:
  void tabulate(Tile tile);
  [[nodiscard]] Cost cost_of_way(Tile tile, int steps) const;
  [[nodiscard]] Cost compute(Tile tile, int cell) const;
  [[nodiscard]] int distance_to_nearest(const std::vector<int>& homes, int cell) const;

  Shape shape_;
  bool wraps_;
  CellGraph graph_;
  int cells_;
  const HeuristicKind* kind_;
  Cost most_pushed_;  ///< tiles, by one move
  std::vector<Cost> costs_;
  std::vector<std::vector<int>> homes_;  ///< by tile: the cells that name it
  std::vector<int> free_cells_;
  std::vector<bool> may_stand_free_;  ///< by tile
  std::vector<std::uint32_t> table_;  ///< by tile and cell, unless that would be too large
};

}  // namespace puzzlesolve::lloyd
