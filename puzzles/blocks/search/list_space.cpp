#include "puzzles/blocks/search/list_space.hpp"

#include <algorithm>
#include <bit>

namespace puzzlesolve::blocks {

ListSpace::ListSpace(const Places& places)
    : places_(&places),
      firsts_{0},
      anchor_bits_(std::bit_width(static_cast<unsigned>(places.cells))),
      anchors_per_word_(64 / anchor_bits_) {
  for (const Kind& kind : places.kinds) {
    start_.insert(start_.end(), kind.starts.begin(), kind.starts.end());
    kinds_.resize(start_.size(), static_cast<int>(firsts_.size()) - 1);
    firsts_.push_back(static_cast<int>(start_.size()));
  }
}

std::vector<MoveCode> ListSpace::moves(const State& state) const {
  // For each cell, these hold the piece on it and the last that has had its anchor there, each plus
  // one.
  std::vector<std::uint16_t> holders(places_->cells);
  std::vector<std::uint16_t> visitors(places_->cells);
  std::uint16_t number = 0;
  for_each_piece(state, [&](int kind, int anchor) {
    ++number;
    for (const int offset : places_->kinds[kind].offsets) holders[anchor + offset] = number;
  });

  std::vector<Move> list;
  number = 0;
  for_each_piece(state, [&](int kind, int anchor) {
    const Kind& shape = places_->kinds[kind];
    const auto first = std::ssize(list);
    visitors[anchor] = ++number;
    const auto try_step = [&](int from, Direction direction) {
      const int to = shape.next[from][direction];
      const auto is_free = [&](int offset) {
        return holders[to + offset] == 0 || holders[to + offset] == number;
      };
      if (visitors[to] == number || !std::ranges::all_of(shape.offsets, is_free)) return false;
      visitors[to] = number;
      list.push_back(move_code(kind, anchor, to));
      return true;
    };
    for (const Direction direction : directions) {
      for (int at = anchor; try_step(at, direction) && places_->metric == Metric::slide;)
        at = target_of(list.back());
    }
    for (auto taken = first; taken < std::ssize(list) && places_->metric == Metric::move; ++taken) {
      for (const Direction direction : directions) try_step(target_of(list[taken]), direction);
    }
    std::sort(list.begin() + first, list.end());
  });
  return list;
}

void ListSpace::advance(State& state, Move move) const {
  const auto first = state.begin() + firsts_[kind_of(move)];
  const auto last = state.begin() + firsts_[kind_of(move) + 1];
  *std::find(first, last, origin_of(move)) = static_cast<std::uint16_t>(target_of(move));
  std::sort(first, last);
}

bool ListSpace::is_goal(const State& state) const {
  const auto is_met = [&](const Demand& demand) {
    return std::any_of(state.begin() + firsts_[demand.kind],
                       state.begin() + firsts_[demand.kind + 1],
                       [&](int anchor) { return demand.moves_to_go[anchor] == 0; });
  };
  if (!std::ranges::all_of(places_->demands, is_met)) return false;
  bool is_clear = true;
  for_each_piece(state, [&](int kind, int anchor) {
    is_clear = is_clear && places_->may_end_on(kind, anchor);
  });
  return is_clear;
}

void ListSpace::pack(const State& state, std::span<std::uint64_t> words) const {
  std::size_t piece = 0;
  for (std::uint64_t& word : words) {
    const std::size_t end = std::min(piece + anchors_per_word_, state.size());
    for (std::size_t shift = 0; piece < end; shift += anchor_bits_)
      word |= std::uint64_t{state[piece++]} << shift;
  }
}

ListSpace::State ListSpace::unpack(std::span<const std::uint64_t> words) const {
  State state(start_.size());
  std::size_t piece = 0;
  for (std::uint64_t word : words) {
    const std::size_t end = std::min(piece + anchors_per_word_, state.size());
    for (; piece < end; word >>= anchor_bits_)
      state[piece++] = static_cast<std::uint16_t>(word & ((1U << anchor_bits_) - 1));
  }
  return state;
}

}  // namespace puzzlesolve::blocks
