// The state space of any tray: a state lists the anchors, kind by kind and in rising order.
#pragma once

#include <memory>
#include <span>

#include "puzzles/blocks/search/places.hpp"

namespace puzzlesolve::blocks {

class ListSpace {
 public:
  using State = std::vector<std::uint16_t>;
  using Move = MoveCode;

  /// `places` must outlive it.
  explicit ListSpace(const Places& places);

  [[nodiscard]] const State& start() const { return start_; }

  /// It calls `visit(kind, anchor)`, in the state's order.
  template <class Visit>
  void for_each_piece(const State& state, Visit&& visit) const {
    for (std::size_t piece = 0; piece < state.size(); ++piece) visit(kinds_[piece], state[piece]);
  }

  /// The moves are in the same order as the WordSpace has them.
  [[nodiscard]] std::vector<Move> moves(const State& state) const;
  void advance(State& state, Move move) const;
  [[nodiscard]] State apply(State state, Move move) const {
    advance(state, move);
    return state;
  }
  [[nodiscard]] static Move inverse(const State& /*state*/, Move move) {
    return move_code(kind_of(move), target_of(move), origin_of(move));
  }
  [[nodiscard]] bool is_goal(const State& state) const;

  [[nodiscard]] std::size_t heap_bytes() const {
    return start_.size() * sizeof(std::uint16_t) + 16;
  }
  [[nodiscard]] std::size_t packed_words() const {
    return (start_.size() - 1) / anchors_per_word_ + 1;
  }
  void pack(const State& state, std::span<std::uint64_t> words) const;
  [[nodiscard]] State unpack(std::span<const std::uint64_t> words) const;

 private:
  const Places* places_;
  State start_;
  std::vector<int> kinds_;   ///< by piece
  std::vector<int> firsts_;  ///< the first piece of each kind, and at last their number
  std::size_t anchor_bits_;
  std::size_t anchors_per_word_;
};

}  // namespace puzzlesolve::blocks
