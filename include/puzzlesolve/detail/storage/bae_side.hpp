// One side of BAE*: the states that it has reached, and those among them that are still open.
// Nodes go in and out in batches, so that the tables' cache misses overlap.
#pragma once

#include "puzzlesolve/detail/search.hpp"
#include "puzzlesolve/detail/storage/bucket_queue.hpp"
#include "puzzlesolve/detail/storage/closed_list.hpp"

namespace puzzlesolve::detail {

template <Bidirectional Space>
class BaeSide {
 public:
  using State = StateOf<Space>;
  using Move = MoveOf<Space>;

  struct Node {
    State state;
    Arrival arrival;
    Cost g;
  };
  struct Child {
    const State& state;
    Move move;  ///< from the node, unless the space only lists predecessors
    Arrival arrival;
    std::size_t index;
  };

  BaeSide(Search<Space>& search, StateKeys<Space>& keys, const State& root, Cost priority)
      : space_(search.space),
        keys_(keys),
        reached_(space_, keys, search.budget),
        queue_(search.budget.memory()),
        offered_(search.budget.memory()) {
    const Key key = keys.key(root);
    reached_.record({key, key}, 0);
    queue_.push({priority, 0, 0, priority}, {key, 0});
  }

  [[nodiscard]] bool empty() const { return queue_.empty(); }
  [[nodiscard]] Cost lowest() const { return queue_.best().f; }
  [[nodiscard]] std::size_t open_count() const { return open_count_; }
  [[nodiscard]] const ClosedList<Space>& reached() const { return reached_; }
  ClosedList<Space>& reached() { return reached_; }

  /// Nodes of the lowest priority, the deepest first, without those since reached by a shorter way.
  template <bool Forwards>
  const std::vector<Node>& pop_best() {
    const std::size_t wanted = reached_.size() < batching_starts ? 1 : probe_batch;
    popped_.clear();
    for (const Cost priority = lowest();
         popped_.size() < wanted && !empty() && lowest() == priority; --open_count_) {
      const Cost g = queue_.best().g;
      const OpenNode open = queue_.pop();
      State state = g == 0 ? keys_.state(open.parent)
                           : neighbour<Forwards>(keys_.state(open.parent), open.move_index);
      const Key key = keys_.key(state);
      reached_.prefetch(key);
      popped_.push_back({std::move(state), {key, open.parent}, g});
    }
    std::erase_if(popped_,
                  [&](const Node& node) { return reached_.depth(node.arrival.key) < node.g; });
    return popped_;
  }

  /// Leaves out the way back to the node's parent.
  template <bool Forwards, class Visit>
  void for_each_child(const Node& node, Visit&& visit) {
    std::size_t index = 0;
    const auto reach = [&](const State& state, Move move) {
      const Key key = keys_.key(state);
      if (key != node.arrival.parent) visit(Child{state, move, {key, node.arrival.key}, index});
      ++index;
    };
    if constexpr (Forwards || Reversible<Space>) {
      for (const Move move : space_.moves(node.state)) reach(space_.apply(node.state, move), move);
    } else {
      for_each_predecessor(space_, node.state, reach);
    }
  }

  void offer(const Child& child, Cost g, Cost priority, const BaeSide& other) {
    reached_.prefetch(child.arrival.key);
    other.reached_.prefetch(child.arrival.key);
    offered_.push_back({child.arrival, child.index, g, priority});
  }

  /// Opens each offered state that is new, or nearer than before, and calls `visit(key, g)`.
  template <class Visit>
  void push_improved(Visit&& visit) {
    for (const Offer& offer : offered_) {
      if (!reached_.record(offer.arrival, offer.g, true)) continue;
      queue_.push({offer.priority, -offer.g, offer.g, offer.priority},
                  {offer.arrival.parent, offer.index});
      ++open_count_;
      visit(offer.arrival.key, offer.g);
    }
    offered_.clear();
  }

 private:
  /// While the tables fit in the cache, nodes go one at a time, in the textbook's order.
  static constexpr std::size_t batching_starts = 20'000;

  struct Offer {
    Arrival arrival;
    std::size_t index;
    Cost g;
    Cost priority;
  };

  template <bool Forwards>
  [[nodiscard]] State neighbour(const State& state, std::size_t index) const {
    if constexpr (Forwards || Reversible<Space>) {
      return space_.apply(state, space_.moves(state)[index]);
    } else {
      const auto& predecessors = space_.predecessors(state);
      const auto& [predecessor, move] =
          *std::next(std::begin(predecessors), static_cast<std::ptrdiff_t>(index));
      return predecessor;
    }
  }

  const Space& space_;
  StateKeys<Space>& keys_;
  ClosedList<Space> reached_;
  BucketQueue queue_;
  std::size_t open_count_ = 1;
  std::vector<Node> popped_;
  Buffer<Offer> offered_;
};

/// A function that gives the heuristic's cost at each child of `state`, from the change where it
/// can.
template <bool Forwards, class Space, class H>
auto estimates_near(const Space& space, const H& heuristic, const StateOf<Space>& state) {
  if constexpr (Forwards || Reversible<Space>) {
    return [&, own = heuristic(state)](const auto& child) {
      return cost_of(heuristic, estimate_after(space, heuristic, state, child.move, own));
    };
  } else {
    return [&](const auto& child) { return cost_of(heuristic, heuristic(child.state)); };
  }
}

}  // namespace puzzlesolve::detail
