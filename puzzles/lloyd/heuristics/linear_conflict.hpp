// Manhattan plus linear conflict, for distinct tiles (Hansson, Mayer and Yung, 1992).
//
// Of the tiles that are in their goal row, only those in rising order can stay in it. Each of the
// others must step out and back, which Manhattan does not count. The same holds for columns. Two
// moves for every inverted pair would count too much, so this takes the longest rising subsequence.
#pragma once

#include <algorithm>

#include "puzzles/lloyd/space/board.hpp"

namespace puzzlesolve::lloyd {

class LinearConflict {
 public:
  explicit LinearConflict(const Board& board) : shape_(board.shape), homes_(board.kinds() + 1) {
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      places_.push_back({shape_.row(cell), shape_.column(cell)});
      homes_[board.goal[cell]] = places_.back();
    }
    homes_[blank] = {-1, -1};
  }

  static constexpr bool is_consistent() { return true; }

  template <class State>
  Cost operator()(const State& state) const {
    Cost sum = 0;
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      if (state.at(cell) == blank) continue;
      for (const int axis : {rows, columns}) {
        sum += std::abs(places_[cell][axis] - homes_[state.at(cell)][axis]);
      }
    }
    for (int row = 0; row < shape_.height; ++row) sum += detours(state, rows, row);
    for (int column = 0; column < shape_.width; ++column) sum += detours(state, columns, column);
    return sum;
  }

  /// A move changes at most one line's conflicts: the tile's goal line, if it enters or leaves it.
  template <class State>
  [[nodiscard]] Cost after(const State& state, MoveCode move, Cost before) const {
    const int to = cell_of(move);
    const int from = shape_.target(move);
    const Tile tile = state.at(from);
    const int axis = is_vertical(direction_of(move)) ? rows : columns;
    const int home = homes_[tile][axis];
    const int gap_before = std::abs(places_[from][axis] - home);
    const int gap_after = std::abs(places_[to][axis] - home);
    const Cost moved = before + gap_after - gap_before;
    if (gap_before != 0 && gap_after != 0) return moved;
    const int change = gap_after == 0 ? detours(state, axis, home, to, tile)
                                      : detours(state, axis, home, from, blank);
    return moved + change - detours(state, axis, home);
  }

 private:
  static constexpr int rows = 0;
  static constexpr int columns = 1;
  using Place = std::array<int, 2>;

  /// It gives two moves for each tile that must leave the line, were `changed_cell` to hold
  /// `changed_to`.
  template <class State>
  [[nodiscard]] int detours(const State& state, int axis, int line, int changed_cell = -1,
                            Tile changed_to = blank) const {
    const int length = axis == rows ? shape_.width : shape_.height;
    const int stride = axis == rows ? 1 : shape_.width;
    // This is the lowest last value of a rising run of each length: as bits where they fit.
    std::uint64_t short_tails = 0;
    std::vector<int> long_tails;
    int leavers = 0;
    for (int index = 0, cell = line * (axis == rows ? shape_.width : 1); index < length;
         ++index, cell += stride) {
      const Place& home = homes_[cell == changed_cell ? changed_to : state.at(cell)];
      const int value = home[1 - axis];
      if (length <= 64) {
        const std::uint64_t bit = static_cast<std::uint64_t>(home[axis] == line) << (value & 63);
        const std::uint64_t higher = short_tails & -bit;
        short_tails ^= bit | (higher & -higher);
        leavers += higher != 0 ? 1 : 0;
      } else if (home[axis] == line) {
        leavers += extend(long_tails, value) ? 0 : 1;
      }
    }
    return 2 * leavers;
  }

  /// It returns whether the value makes the longest run longer.
  static bool extend(std::vector<int>& tails, int value) {
    const auto higher = std::lower_bound(tails.begin(), tails.end(), value);
    if (higher != tails.end()) {
      *higher = value;
      return false;
    }
    tails.push_back(value);
    return true;
  }

  Shape shape_;
  std::vector<Place> places_;
  std::vector<Place> homes_;
};

}  // namespace puzzlesolve::lloyd
