// The state space of a board with an open goal or the multi-tile metric, and the one with costs.
#pragma once

#include "puzzles/lloyd/rules/general_space.hpp"
#include "puzzles/lloyd/rules/move_automaton.hpp"

namespace puzzlesolve::lloyd {

class VariantSpace : public GeneralSpace {
 public:
  explicit VariantSpace(const Board& board)
      : GeneralSpace(board), shape_(board.shape), multi_tile_(board.multi_tile) {
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      if (!board.is_open(cell)) named_cells_.push_back(cell);
    }
  }

  /// In each direction, the shorter runs first.
  [[nodiscard]] MoveList<Move, 8> moves(const State& state) const {
    if (!multi_tile_) return GeneralSpace::moves(state);
    MoveList<Move, 8> list;
    for (const Move slide : GeneralSpace::moves(state)) {
      const Direction direction = direction_of(slide);
      for (int run = 1, cell = shape_.target(slide); state.at(cell) != blank;
           ++run, cell += shape_.step(direction)) {
        list.push_back(with_run(slide, run));
        if (!shape_.has_neighbour(cell, direction)) break;
      }
    }
    return list;
  }

  void advance(State& state, Move move) const {
    Move slide = first_slide(move);
    for (int left = run_of(move); left > 0; --left) {
      GeneralSpace::advance(state, slide);
      slide = move_code(shape_.target(slide), direction_of(slide));
    }
  }

  [[nodiscard]] State apply(State state, Move move) const {
    advance(state, move);
    return state;
  }

  [[nodiscard]] Move inverse(const State& /*state*/, Move move) const {
    return with_run(move_code(shape_.run_end(move), opposite(direction_of(move))), run_of(move));
  }

  /// If the goal is open, `goal()` is only one of these states.
  [[nodiscard]] bool is_goal(const State& state) const {
    return std::all_of(named_cells_.begin(), named_cells_.end(),
                       [&](int cell) { return state.at(cell) == goal().at(cell); });
  }

 protected:
  [[nodiscard]] Shape shape() const { return shape_; }

 private:
  Shape shape_;
  bool multi_tile_;
  std::vector<int> named_cells_;
};

class CostedSpace : public VariantSpace {
 public:
  explicit CostedSpace(const Board& board) : VariantSpace(board), costs_(board.costs) {}

  [[nodiscard]] Cost move_cost(const State& state, Move move) const {
    return costs_[state.at(shape().target(move))];
  }

 private:
  std::vector<Cost> costs_;
};

/// With one blank, two multi-tile moves along the same line make at most one.
struct VariantFilter {
  MoveFilter single = {};
  bool alternates = false;

  [[nodiscard]] std::optional<std::uint32_t> after(std::uint32_t state, MoveCode move) const {
    if (!alternates) return single.after(state, move);
    const std::uint32_t axis = is_vertical(direction_of(move)) ? 2 : 1;
    return axis == state ? std::nullopt : std::optional(axis);
  }
};

}  // namespace puzzlesolve::lloyd
