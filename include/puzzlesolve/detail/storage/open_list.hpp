// A*'s open list: the lowest f first, then the lowest h, then the newest node.
//
// A node's state is made only when it is popped, so a duplicate costs one probe of the closed list,
// and the probes of several nodes can be prefetched together.
#pragma once

#include "puzzlesolve/detail/search.hpp"
#include "puzzlesolve/detail/storage/bucket_queue.hpp"
#include "puzzlesolve/detail/storage/closed_list.hpp"

namespace puzzlesolve::detail {

template <StateSpace Space, Heuristic<Space> H>
class OpenList {
 public:
  using State = StateOf<Space>;
  using Move = MoveOf<Space>;

  struct Node {
    Arrival arrival;
    Cost g;
    Cost estimate;
    std::optional<Move> back;  ///< to the parent, where the space can tell
  };

  /// Holds the start. It tells `search` the lower bound that its lowest f proves.
  OpenList(Search<Space>& search, StateKeys<Space>& keys, const ClosedList<Space>& closed,
           const H& heuristic, Weighting weighting, const State& start)
      : search_(search),
        keys_(keys),
        closed_(closed),
        weighting_(weighting),
        queue_(search.budget.memory()) {
    const Key root = keys.key(start);
    batch_[0] = {{root, root}, 0, heuristic(start), std::nullopt};
    if (!search.space.is_goal(start))
      search.prove_at_least(std::max<Cost>(cost_of(heuristic, batch_[0].estimate), 1));
  }

  [[nodiscard]] bool empty() const { return taken_ == batched_ && queue_.empty(); }

  [[nodiscard]] std::size_t size() const { return size_; }

  /// The node stays valid until the next `pop`.
  const Node& pop() {
    --size_;
    if (taken_ == batched_) take_batch();
    if (taken_ + lead < batched_) closed_.prefetch(batch_[taken_ + lead].arrival.key);
    return batch_[taken_++];
  }

  /// The child that `parent` gets by the move at this index of its list.
  [[gnu::always_inline]] void push(const Priority& priority, const Node& parent,
                                   std::size_t move_index) {
    ++size_;
    queue_.push(priority, {parent.arrival.key, move_index});
  }

  /// A test for the moves from the node to its parent.
  auto test_for_way_back(const Node& node, const State& state) const {
    if constexpr (Reversible<Space>) {
      return [&node](Move move) { return move == node.back; };
    } else {
      return [&space = search_.space, &state, parent = keys_.state(node.arrival.parent)](
                 Move move) { return space.apply(state, move) == parent; };
    }
  }

 private:
  /// While the closed list fits in the cache, nodes go one at a time, in the textbook's order.
  static constexpr std::size_t batching_starts = 50'000;
  /// How many nodes ahead the closed list is prefetched. All at once would fill the processor's
  /// queue of misses, and stall it.
  static constexpr std::size_t lead = 16;

  /// Some of the nodes with the lowest f. Any order among those is a correct A*.
  void take_batch() {
    const std::size_t wanted = closed_.size() < batching_starts ? 1 : batch_.size();
    const Cost f = queue_.best().f;
    search_.prove_at_least(weighting_.lower_bound(f));
    std::size_t count = 0;
    for (; count < wanted && !queue_.empty() && queue_.best().f == f; ++count) {
      Node& node = batch_[count];
      node.g = queue_.best().g;
      node.estimate = queue_.best().estimate;
      make_child(queue_.pop(), node);
      if (count < lead) closed_.prefetch(node.arrival.key);
    }
    batched_ = count;
    taken_ = 0;
  }

  void make_child(OpenNode open, Node& node) {
    State state = keys_.state(open.parent);
    const Move move = search_.space.moves(state)[open.move_index];
    if constexpr (Reversible<Space>) node.back = search_.space.inverse(state, move);
    step(search_.space, state, move);
    node.arrival = {keys_.key(state), open.parent};
  }

  Search<Space>& search_;
  StateKeys<Space>& keys_;
  const ClosedList<Space>& closed_;
  Weighting weighting_;
  BucketQueue queue_;
  std::array<Node, 2 * probe_batch> batch_{};
  std::size_t batched_ = 1;
  std::size_t taken_ = 0;
  std::size_t size_ = 1;
};

}  // namespace puzzlesolve::detail
