// The state space of any board: any size, walls, any number of blanks, an open goal, either metric.
#pragma once

#include <algorithm>
#include <bit>

#include "puzzles/lloyd/space/cell_graph.hpp"
#include "puzzlesolve/move_list.hpp"

namespace puzzlesolve::lloyd {

class GeneralSpace {
 public:
  using Move = MoveCode;

  struct State {
    /// These are the cells, and then the blanks' cells in rising order, in one allocation.
    std::vector<std::uint16_t> data;

    [[nodiscard]] Tile at(int cell) const { return data[cell]; }
    friend bool operator==(const State&, const State&) = default;
  };

  explicit GeneralSpace(const Board& board)
      : graph_(board),
        order_(board.order),
        multi_tile_(board.multi_tile),
        open_(board.open.begin(), board.open.end()),
        cells_(board.goal.size()),
        bits_(std::max<std::size_t>(std::bit_width(static_cast<unsigned>(board.kinds())), 1)),
        cells_per_word_(64 / bits_),
        goal_(state_of(board.goal)) {}

  [[nodiscard]] static State state_of(Cells cells) {
    const std::size_t count = cells.size();
    for (std::size_t cell = 0; cell < count; ++cell) {
      if (cells[cell] == blank) cells.push_back(static_cast<std::uint16_t>(cell));
    }
    return {std::move(cells)};
  }

  /// In each direction, the shorter runs first.
  [[nodiscard]] MoveList<Move, 8> moves(const State& state) const {
    MoveList<Move, 8> list;
    for (const int cell : std::span(state.data).subspan(cells_)) {
      for (const Direction direction : order_) {
        for (int run = 1, end = cell; has_tile_beside(state, end, direction); ++run) {
          list.push_back(with_run(move_code(cell, direction), run));
          if (!multi_tile_) break;
          end = graph_.beyond(end, direction);
        }
      }
    }
    return list;
  }

  void advance(State& state, Move move) const {
    const int from = cell_of(first_slide(move));
    int to = from;
    for (int run = run_of(move); run > 0; --run) {
      const int next = graph_.beyond(to, direction_of(move));
      state.data[to] = state.data[next];
      to = next;
    }
    state.data[to] = blank;

    const std::span blanks = std::span(state.data).subspan(cells_);
    auto moved = std::find(blanks.begin(), blanks.end(), from);
    for (; moved != blanks.begin() && moved[-1] > to; --moved) *moved = moved[-1];
    for (; moved + 1 != blanks.end() && moved[1] < to; ++moved) *moved = moved[1];
    *moved = static_cast<std::uint16_t>(to);
  }

  [[nodiscard]] State apply(State state, Move move) const {
    advance(state, move);
    return state;
  }
  [[nodiscard]] Move inverse(const State& /*state*/, Move move) const {
    return graph_.inverse(move);
  }
  [[nodiscard]] bool is_goal(const State& state) const {
    if (open_.empty()) return state.data.back() == goal_.data.back() && state == goal_;
    for (std::size_t cell = 0; cell < cells_; ++cell) {
      if (state.data[cell] != goal_.data[cell] && open_[cell] == 0) return false;
    }
    return true;
  }
  /// Of an open goal, this is one way to fill it.
  [[nodiscard]] const State& goal() const { return goal_; }

  [[nodiscard]] std::vector<std::uint32_t> scene_values(const State& state) const {
    return {state.data.data(), state.data.data() + cells_};
  }
  [[nodiscard]] std::size_t heap_bytes() const { return goal_.data.size() * sizeof(Tile) + 16; }
  [[nodiscard]] std::size_t packed_words() const { return (cells_ - 1) / cells_per_word_ + 1; }

  void pack(const State& state, std::span<std::uint64_t> words) const {
    std::size_t cell = 0;
    for (std::uint64_t& word : words) {
      const std::size_t end = std::min(cell + cells_per_word_, cells_);
      for (std::size_t shift = 0; cell < end; shift += bits_) {
        word |= std::uint64_t{state.data[cell++]} << shift;
      }
    }
  }
  [[nodiscard]] State unpack(std::span<const std::uint64_t> words) const {
    Cells cells;
    cells.reserve(goal_.data.size());
    for (std::uint64_t word : words) {
      const std::size_t end = std::min(cells.size() + cells_per_word_, cells_);
      for (; cells.size() < end; word >>= bits_) {
        cells.push_back(static_cast<Tile>(word & ((1U << bits_) - 1)));
      }
    }
    return state_of(std::move(cells));
  }

 protected:
  [[nodiscard]] const CellGraph& graph() const { return graph_; }

 private:
  [[nodiscard]] bool has_tile_beside(const State& state, int cell, Direction direction) const {
    return graph_.leads_on(cell, direction) && state.at(graph_.beyond(cell, direction)) != blank;
  }

  CellGraph graph_;
  std::array<Direction, 4> order_;
  bool multi_tile_;
  std::vector<std::uint8_t> open_;
  std::size_t cells_;
  std::size_t bits_;
  std::size_t cells_per_word_;
  State goal_;
};

class CostedSpace : public GeneralSpace {
 public:
  explicit CostedSpace(const Board& board) : GeneralSpace(board), costs_(board.costs) {}

  [[nodiscard]] Cost move_cost(const State& state, Move move) const {
    return costs_.empty() ? 1 : costs_[state.at(graph().target(move))];
  }

 private:
  std::vector<Cost> costs_;
};

}  // namespace puzzlesolve::lloyd
