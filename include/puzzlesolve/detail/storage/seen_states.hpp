// IDA*'s bounded memory of states: the least depth at which each was met, over all iterations.
#pragma once

#include "puzzlesolve/detail/storage/state_keys.hpp"

namespace puzzlesolve::detail {

template <StateSpace Space>
class SeenStates {
 public:
  using State = StateOf<Space>;

  SeenStates(const Space& space, Budget& budget)
      : keys_(space, budget),
        table_(budget),
        capacity_(std::min(max_bytes, budget.memory().available() / 2) /
                  (bytes_per_entry + heap_bytes(space))) {}

  void begin_iteration() { ++iteration_; }

  /// It tells whether a shorter way to the state is known, or this iteration has come by one as
  /// short.
  bool is_duplicate(const State& state, Cost depth) {
    const Visit* const visit = find(state);
    return visit != nullptr &&
           (visit->depth < depth || (visit->depth == depth && visit->mark == iteration_));
  }

  /// It returns false if the table is full and does not hold the state.
  bool record(const State& state, Cost depth) {
    Visit* const visit = table_.size() < capacity_ ? &table_.claim(keys_.key(state)) : find(state);
    if (visit != nullptr) *visit = {iteration_, static_cast<decltype(Visit::depth)>(depth)};
    return visit != nullptr;
  }

 private:
  static constexpr std::uint64_t max_bytes = std::uint64_t{1} << 30;
  static constexpr std::uint64_t bytes_per_entry = 64;

  struct Visit {
    std::uint32_t mark;  // the iteration
    std::conditional_t<HasCosts<Space>, Cost, std::uint32_t> depth;
  };

  Visit* find(const State& state) {
    const std::optional<Key> key = keys_.known_key(state);
    return key ? table_.find(*key) : nullptr;
  }

  StateKeys<Space> keys_;
  KeyTable<Visit> table_;
  std::size_t capacity_;
  std::uint32_t iteration_ = 0;
};

}  // namespace puzzlesolve::detail
