// Breadth-first search's queue, which admits each state once.
//
// A pushed state is looked up later, with others, so that their cache misses overlap. It belongs to
// the next layer, so nothing can tell.
#pragma once

#include "puzzlesolve/detail/search.hpp"
#include "puzzlesolve/detail/storage/closed_list.hpp"

namespace puzzlesolve::detail {

template <StateSpace Space>
class BfsFrontier {
 public:
  using State = StateOf<Space>;

  struct Node {
    State state;
    Cost depth;
    Key key;
  };

  BfsFrontier(Search<Space>& search, StateKeys<Space>& keys, const State& root)
      : keys_(keys),
        reached_(search.space, keys, search.budget),
        layer_(search.budget.memory()),
        next_(search.budget.memory()) {
    const Key key = keys.key(root);
    reached_.record({key, key}, 0);
    layer_.push_back(key);
  }

  /// Must come between a layer's last `pop` and the next.
  [[nodiscard]] bool empty() {
    if (taken_ == layer_.size()) begin_next_layer();
    return layer_.empty();
  }

  Node pop() {
    const Key key = layer_[taken_++];
    return {keys_.state(key), depth_, key};
  }

  Key push(const State& state, const Node& parent) {
    const Key key = keys_.key(state);
    reached_.prefetch(key);
    arrivals_[waiting_++] = {key, parent.key};
    if (waiting_ == arrivals_.size()) admit_arrivals();
    return key;
  }

  /// The states at `depth()`, popped or not.
  [[nodiscard]] const Buffer<Key>& layer() const { return layer_; }
  [[nodiscard]] Cost depth() const { return depth_; }

  /// Every state that was pushed.
  ClosedList<Space>& reached() {
    admit_arrivals();
    return reached_;
  }

 private:
  void begin_next_layer() {
    admit_arrivals();
    std::swap(layer_, next_);
    next_.clear();
    taken_ = 0;
    ++depth_;
  }

  void admit_arrivals() {
    for (const Arrival& arrival : std::span(arrivals_.data(), std::exchange(waiting_, 0))) {
      if (reached_.record(arrival, depth_ + 1)) next_.push_back(arrival.key);
    }
  }

  StateKeys<Space>& keys_;
  ClosedList<Space> reached_;
  Buffer<Key> layer_;
  Buffer<Key> next_;
  std::size_t taken_ = 0;
  Cost depth_ = 0;
  std::array<Arrival, 2 * probe_batch> arrivals_{};
  std::size_t waiting_ = 0;
};

}  // namespace puzzlesolve::detail
