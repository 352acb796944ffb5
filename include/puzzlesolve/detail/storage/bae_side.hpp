// One side of BAE*: the states that it has reached, and those among them that are still open.
// Nodes go in and out in batches, so that the tables' cache misses overlap.
#pragma once

#include "puzzlesolve/detail/search.hpp"
#include "puzzlesolve/detail/storage/bucket_queue.hpp"
#include "puzzlesolve/detail/storage/closed_list.hpp"

namespace puzzlesolve::detail {

/// `Ahead` estimates the way to the other side's root, and `Behind` the way back to this side's.
template <Way Heading, Bidirectional Space, class Ahead, class Behind>
class BaeSide {
 public:
  using State = StateOf<Space>;
  using Move = MoveOf<Space>;
  using Reached = ClosedList<Space, HasCosts<Space>>;

  struct Node {
    State state;
    Arrival arrival;
    Cost g;
  };

  struct Child {
    Arrival arrival;
    std::size_t index;  ///< among its parent's neighbours
    Cost g;
    Cost h_ahead;
    Cost h_behind;
    Cost priority = 0;
  };

  BaeSide(Search<Space>& search, StateKeys<Space>& keys, const State& root, const Ahead& ahead,
          const Behind& behind)
      : search_(search),
        keys_(keys),
        ahead_(ahead),
        behind_(behind),
        reached_(search.space, keys, search.budget),
        queue_(search.budget.memory()),
        offered_(search.budget.memory()) {
    const Key key = keys.key(root);
    const Cost h = cost_of(ahead, ahead(root));
    reached_.record({key, key}, 0);
    queue_.push({h, 0, 0, h}, {key, OpenNode::no_move});
  }

  [[nodiscard]] bool empty() const { return queue_.empty(); }
  [[nodiscard]] Cost lowest_priority() const { return queue_.best().f; }
  [[nodiscard]] std::size_t open_count() const { return open_count_; }
  [[nodiscard]] const Reached& reached() const { return reached_; }

  /// It gives nodes of the lowest priority, the deepest first, without those since reached more
  /// cheaply.
  const std::vector<Node>& pop_best() {
    const std::size_t wanted = reached_.size() < batching_starts ? 1 : probe_batch;
    const Cost priority = lowest_priority();
    popped_.clear();
    while (popped_.size() < wanted && !empty() && lowest_priority() == priority) {
      const Cost g = queue_.best().g;
      const OpenNode open = queue_.pop();
      State state = state_of(open);
      const Key key = keys_.key(state);
      reached_.prefetch(key);
      popped_.push_back({std::move(state), {key, open.parent}, g});
      --open_count_;
    }
    std::erase_if(popped_,
                  [&](const Node& node) { return reached_.cost_to(node.arrival.key) < node.g; });
    return popped_;
  }

  /// It counts the expansion, and leaves out the way back to the node's parent.
  template <class Visit>
  void for_each_child(const Node& node, Visit&& visit) {
    const Cost estimate_ahead = ahead_(node.state);
    const Cost estimate_behind = behind_(node.state);
    // With costs, g says nothing of a node's depth.
    const Cost depth = HasCosts<Space> ? reached_.moves_behind(node.arrival.key) : node.g;
    search_.template count_expanded<Heading>(node.state, depth, node.g,
                                             cost_of(ahead_, estimate_ahead));
    std::size_t next_index = 0;
    for_each_neighbour<Heading>(search_.space, node.state, [&](const State& state, Move move) {
      const std::size_t index = next_index++;
      const Key key = keys_.key(state);
      if (key == node.arrival.parent) return;
      const Child child{
          {key, node.arrival.key},
          index,
          node.g + move_cost(search_.space, Heading == Way::forwards ? node.state : state, move),
          h_after(ahead_, node.state, estimate_ahead, state, move),
          h_after(behind_, node.state, estimate_behind, state, move)};
      search_.template count_generated<Heading>(node.state, node.g, move, child.h_ahead);
      visit(child);
    });
  }

  template <class OtherSide>
  void offer(const Child& child, Cost priority, const OtherSide& other) {
    reached_.prefetch(child.arrival.key);
    other.reached().prefetch(child.arrival.key);
    offered_.push_back(child);
    offered_.back().priority = priority;
  }

  /// It opens each offered state that is new, or cheaper than before, and calls `visit(key, g)`.
  template <class Visit>
  void open_improved(Visit&& visit) {
    for (const Child& child : offered_) {
      if (!reached_.record(child.arrival, child.g, true)) continue;
      queue_.push({child.priority, -child.g, child.g, child.priority},
                  {child.arrival.parent, child.index});
      ++open_count_;
      visit(child.arrival.key, child.g);
    }
    offered_.clear();
  }

 private:
  /// While the tables fit in the cache, nodes go one at a time, in the textbook's order.
  static constexpr std::size_t batching_starts = 20'000;

  [[nodiscard]] State state_of(OpenNode open) const {
    const Space& space = search_.space;
    State parent = keys_.state(open.parent);
    if (open.move_index == OpenNode::no_move) return parent;
    if constexpr (Heading == Way::forwards || Reversible<Space>) {
      return space.apply(parent, space.moves(parent)[open.move_index]);
    } else {
      const auto& predecessors = space.predecessors(parent);
      const auto& [state, move] = *std::next(std::begin(predecessors), open.move_index);
      return state;
    }
  }

  /// It works from the parent's estimate, where a move leads from the parent to the child.
  template <class H>
  Cost h_after(const H& heuristic, const State& parent, Cost estimate, const State& child,
               Move move) const {
    const Space& space = search_.space;
    if constexpr (Heading == Way::forwards) {
      return cost_of(heuristic, estimate_after(space, heuristic, parent, move, estimate));
    } else if constexpr (Reversible<Space>) {
      return cost_of(heuristic, estimate_after(space, heuristic, parent, space.inverse(child, move),
                                               estimate));
    } else {
      return cost_of(heuristic, heuristic(child));
    }
  }

  Search<Space>& search_;
  StateKeys<Space>& keys_;
  const Ahead& ahead_;
  const Behind& behind_;
  Reached reached_;
  BucketQueue queue_;
  std::size_t open_count_ = 1;
  std::vector<Node> popped_;
  Buffer<Child> offered_;
};

}  // namespace puzzlesolve::detail
