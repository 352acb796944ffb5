// A*'s open list: the lowest f first, then the lowest h, then the newest node.
//
// A node's state is made only when it is popped, so a duplicate costs one probe of the closed list.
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
  OpenList(Search<Space>& search, StateKeys<Space>& keys, const H& heuristic, Weighting weighting,
           const State& start)
      : search_(search), keys_(keys), weighting_(weighting), queue_(search.budget.memory()) {
    const Key root = keys.key(start);
    start_ = {{root, root}, 0, heuristic(start), std::nullopt};
    if (!search.space.is_goal(start))
      search.prove_at_least(std::max<Cost>(cost_of(heuristic, start_->estimate), 1));
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::size_t size() const { return size_; }

  Node pop() {
    --size_;
    if (start_) return *std::exchange(start_, std::nullopt);
    const Priority best = queue_.best();
    search_.prove_at_least(weighting_.lower_bound(best.f));
    const OpenNode open = queue_.pop();
    State state = keys_.state(open.parent);
    const Move move = search_.space.moves(state)[open.move_index];
    std::optional<Move> back;
    if constexpr (Reversible<Space>) back = search_.space.inverse(state, move);
    step(search_.space, state, move);
    return {{keys_.key(state), open.parent}, best.g, best.estimate, back};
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
  Search<Space>& search_;
  StateKeys<Space>& keys_;
  Weighting weighting_;
  BucketQueue queue_;
  std::optional<Node> start_;  ///< until it is popped
  std::size_t size_ = 1;
};

}  // namespace puzzlesolve::detail
