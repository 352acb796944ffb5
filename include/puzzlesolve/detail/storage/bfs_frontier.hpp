// Breadth-first search's queue, which admits each state once.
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
    Arrival arrival;

    [[nodiscard]] bool came_from(Key key) const { return depth > 0 && key == arrival.parent; }
  };

  BfsFrontier(Search<Space>& search, StateKeys<Space>& keys, const State& root)
      : search_(search),
        keys_(keys),
        reached_(search.space, keys, search.budget),
        layer_(search.budget.memory()),
        next_(search.budget.memory()) {
    const Key key = keys.key(root);
    reached_.record({key, key}, 0);
    layer_.push_back({key, key});
    search.count_frontier(1);
  }

  /// Must come between a layer's last `pop` and the next.
  [[nodiscard]] bool empty() {
    if (taken_ == layer_.size()) begin_next_layer();
    return layer_.empty();
  }

  Node pop() {
    const Arrival arrival = layer_[taken_++];
    return {keys_.state(arrival.key), depth_, arrival};
  }

  void push(Key key, const Node& parent) {
    const Arrival arrival{key, parent.arrival.key};
    if (reached_.record(arrival, depth_ + 1)) next_.push_back(arrival);
    search_.count_frontier(beside_ + size());
  }

  /// The states at `depth()`, popped or not.
  [[nodiscard]] const Buffer<Arrival>& layer() const { return layer_; }
  /// The nodes that wait.
  [[nodiscard]] std::size_t size() const { return layer_.size() - taken_ + next_.size(); }
  /// Counts another search's waiting nodes with these.
  void count_beside(std::size_t nodes) { beside_ = nodes; }
  [[nodiscard]] Cost depth() const { return depth_; }

  /// Every state that was pushed.
  [[nodiscard]] const ClosedList<Space>& reached() const { return reached_; }

 private:
  void begin_next_layer() {
    std::swap(layer_, next_);
    next_.clear();
    taken_ = 0;
    ++depth_;
  }

  Search<Space>& search_;
  StateKeys<Space>& keys_;
  ClosedList<Space> reached_;
  Buffer<Arrival> layer_;
  Buffer<Arrival> next_;
  std::size_t taken_ = 0;
  Cost depth_ = 0;
  std::size_t beside_ = 0;
};

}  // namespace puzzlesolve::detail
