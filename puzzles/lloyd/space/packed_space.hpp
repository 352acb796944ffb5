// The state space of a board of up to 16 cells with one blank: a state is one word.
#pragma once

#include <bit>
#include <span>

#include "puzzles/lloyd/space/board.hpp"

namespace puzzlesolve::lloyd {

class PackedSpace {
 public:
  using Move = MoveCode;

  struct State {
    std::uint64_t cells = 0;  ///< four bits each
    int blank_cell = 0;

    [[nodiscard]] Tile at(int cell) const { return static_cast<Tile>(cells >> (4 * cell) & 15); }
    friend bool operator==(const State&, const State&) = default;
  };

  static bool fits(const Board& board) {
    return board.shape.cells() <= 16 && board.blanks() == 1 && board.has_usual_rules();
  }

  explicit PackedSpace(const Board& board) : shape_(board.shape), goal_(state_of(board.goal)) {
    for (const Direction direction : board.order) {
      steps_[direction] = shape_.step(direction);
      for (int cell = 0; cell < shape_.cells(); ++cell) {
        if (!shape_.has_neighbour(cell, direction)) continue;
        moves_[cell][move_counts_[cell]++] = move_code(cell, direction);
      }
    }
  }

  [[nodiscard]] static State state_of(const Cells& cells) {
    State state{0, find_blank(cells)};
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      state.cells |= std::uint64_t{cells[cell]} << (4 * cell);
    }
    return state;
  }

  [[nodiscard]] std::span<const Move> moves(const State& state) const {
    return {moves_[state.blank_cell].data(), move_counts_[state.blank_cell]};
  }
  [[nodiscard]] State apply(const State& state, Move move) const {
    const int target = state.blank_cell + steps_[direction_of(move)];
    const std::uint64_t tile = state.at(target);
    return {state.cells ^ tile << (4 * target) ^ tile << (4 * state.blank_cell), target};
  }
  [[nodiscard]] Move inverse(const State& /*state*/, Move move) const {
    return shape_.inverse(move);
  }
  [[nodiscard]] bool is_goal(const State& state) const { return state.cells == goal_.cells; }
  [[nodiscard]] State goal() const { return goal_; }

  [[nodiscard]] std::vector<std::uint32_t> scene_values(const State& state) const {
    std::vector<std::uint32_t> values(shape_.cells());
    for (int cell = 0; cell < shape_.cells(); ++cell) values[cell] = state.at(cell);
    return values;
  }

  [[nodiscard]] static std::uint64_t pack(const State& state) { return state.cells; }
  [[nodiscard]] static State unpack(std::uint64_t cells) {
    // Subtracting one from each digit borrows first at the lowest zero, which is the blank.
    constexpr std::uint64_t ones = 0x1111'1111'1111'1111;
    return {cells, std::countr_zero((cells - ones) & ~cells & ones * 8) / 4};
  }

 private:
  Shape shape_;
  State goal_;
  std::array<int, 4> steps_{};
  std::array<std::array<Move, 4>, 16> moves_{};
  std::array<std::size_t, 16> move_counts_{};
};

}  // namespace puzzlesolve::lloyd
