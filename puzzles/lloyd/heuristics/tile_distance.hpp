// The heuristics that add up a cost for each tile: zero, Hamming and Manhattan. The blank costs
// nothing, and a repeated tile is measured to the nearest cell that wants one like it.
#pragma once

#include "model/method.hpp"
#include "puzzles/lloyd/rules/board.hpp"

namespace puzzlesolve::lloyd {

/// For each tile, the cells where the goal has it.
std::vector<std::vector<int>> homes_of(const Board& board);

class TileDistance {
 public:
  TileDistance(const Board& board, const HeuristicKind* kind);

  template <class State>
  Cost operator()(const State& state) const {
    Cost sum = 0;
    for (int cell = 0; cell < cells_; ++cell) sum += of(state.at(cell), cell);
    return sum;
  }

  template <class State>
  [[nodiscard]] Cost after(const State& state, MoveCode move, Cost before) const {
    const int from = shape_.target(move);
    const Tile tile = state.at(from);
    return before + of(tile, cell_of(move)) - of(tile, from);
  }

  [[nodiscard]] int of(Tile tile, int cell) const {
    return table_.empty() ? compute(tile, cell) : table_[tile * cells_ + cell];
  }

 private:
  [[nodiscard]] int compute(Tile tile, int cell) const;
  void tabulate_manhattan(Tile tile);

  Shape shape_;
  int cells_;
  const HeuristicKind* kind_;
  Cells goal_;
  std::vector<std::uint16_t> table_;     ///< by tile and cell, unless that would be too large
  std::vector<std::vector<int>> homes_;  ///< otherwise
};

}  // namespace puzzlesolve::lloyd
