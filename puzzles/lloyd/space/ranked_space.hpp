// A small classic board's states as numbers: the blank's cell, then the rank of the tiles' order.
// Half of the numbers are unsolvable boards, which no walk from a solvable one meets.
#pragma once

#include "puzzles/lloyd/space/board.hpp"
#include "puzzles/lloyd/space/order_rank.hpp"
#include "puzzlesolve/move_list.hpp"

namespace puzzlesolve::lloyd {

class RankedSpace {
 public:
  static bool fits(const Board& board) {
    return board.shape.cells() <= 12 && !board.shape.is_line() && board.is_classic() &&
           board.is_plain_rectangle();
  }

  explicit RankedSpace(Shape shape, bool multi_tile = false);

  [[nodiscard]] std::uint64_t rank_count() const { return std::uint64_t{orders_} * shape_.cells(); }
  [[nodiscard]] std::uint64_t rank(const Cells& cells) const;
  [[nodiscard]] Cells unrank(std::uint64_t rank) const;

  [[nodiscard]] MoveList<std::uint32_t, 6> neighbours(std::uint64_t wide_rank) const {
    const auto rank = static_cast<std::uint32_t>(wide_rank);
    MoveList<std::uint32_t, 6> list;
    for (const Slide& slide : slides_[rank / orders_]) {
      std::uint32_t next = rank;
      for (const Step& step : slide) {
        next += step.changes[next / step.unit % static_cast<std::uint32_t>(step.changes.size())];
        list.push_back(next);
      }
    }
    return list;
  }

 private:
  /// This is one move of the blank: what it adds to the rank, for each value of the digits that it
  /// touches.
  struct Step {
    std::uint32_t unit;
    std::vector<std::uint32_t> changes;
  };
  /// This is the steps in one direction. Each goes on from where the one before it ended.
  using Slide = std::vector<Step>;

  [[nodiscard]] Step make_step(int cell, Direction direction) const;
  [[nodiscard]] int given_cell(int cell) const;

  Shape given_;
  Shape shape_;  ///< no wider than high, so that a move touches few digits
  std::uint32_t orders_;
  std::vector<std::vector<Slide>> slides_;
};

}  // namespace puzzlesolve::lloyd
