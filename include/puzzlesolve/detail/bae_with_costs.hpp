// BAE* as in bae.hpp, for moves of unequal cost: each side is a heap of nodes with parents.
#pragma once

#include "puzzlesolve/detail/storage/node_heap.hpp"
#include "puzzlesolve/detail/storage/node_store.hpp"

namespace puzzlesolve::detail {

template <Bidirectional Space>
class BaeWithCosts {
 public:
  using State = StateOf<Space>;

  BaeWithCosts(Search<Space>& search, const State& start)
      : search_(search),
        space_(search.space),
        forward_{{search, start}, NodeHeap(search.budget.memory())},
        backward_{{search, space_.goal()}, NodeHeap(search.budget.memory())} {}

  template <class ToGoal, class ToStart>
  MaybeMoves<Space> find(const ToGoal& to_goal, const ToStart& to_start) {
    const auto ahead = [&](const State& state) { return cost_of(to_goal, to_goal(state)); };
    const auto behind = [&](const State& state) { return cost_of(to_start, to_start(state)); };
    forward_.open.push(0, ahead(forward_.reached.state(0)), 0, ahead(forward_.reached.state(0)), 0);
    backward_.open.push(0, behind(space_.goal()), 0, 0, 0);
    while (!forward_.open.empty() && !backward_.open.empty()) {
      const Cost bound = (forward_.open.best().f + backward_.open.best().f + 1) / 2;
      if (bound >= best_) break;
      search_.prove_at_least(bound);
      if (forward_.open.size() <= backward_.open.size()) {
        expand<true>(forward_, backward_, ahead, behind);
      } else {
        expand<false>(backward_, forward_, behind, ahead);
      }
    }
    if (best_ == none) return std::nullopt;
    search_.prove_at_least(best_);
    return joined_moves();
  }

 private:
  static constexpr Cost none = std::numeric_limits<Cost>::max();

  struct Side {
    NodeStore<Space> reached;
    NodeHeap open;
    NodeId meeting = 0;
  };

  template <bool Forwards, class Ahead, class Behind>
  void expand(Side& own, Side& other, const Ahead& ahead, const Behind& behind) {
    const NodeHeap::Entry entry = own.open.pop();
    if (entry.g > own.reached[entry.node].g) return;  // a cheaper way was found since
    const State state = own.reached.state(entry.node);
    const std::uint32_t depth = own.reached[entry.node].depth;
    Forwards ? search_.count_expanded(state, depth, entry.g, entry.h) : search_.count_expanded();
    std::size_t tried = 0;
    const auto reach = [&](const State& child, MoveOf<Space> move) {
      const std::size_t index = tried++;
      if (own.reached.is_parent_of(entry.node, child)) return;
      const Cost h = ahead(child);
      Forwards ? search_.count_generated(state, entry.g, move, h) : search_.count_generated();
      search_.count_depth(depth + 1);
      const Cost g = entry.g + move_cost(space_, Forwards ? state : child, move);
      if (const auto known = own.reached.find(child); known && own.reached[*known].g <= g) return;
      const NodeId node = own.reached.record(child, entry.node, index, g);
      own.open.push(node, g + h + (g - behind(child)), g, h, 0);
      if (const auto met = other.reached.find(child); met && g + other.reached[*met].g < best_) {
        best_ = g + other.reached[*met].g;
        own.meeting = node;
        other.meeting = *met;
      }
    };
    if constexpr (Forwards) {
      for (const auto move : space_.moves(state)) reach(space_.apply(state, move), move);
    } else {
      for_each_predecessor(space_, state, reach);
    }
    search_.count_frontier(own.open.size() + other.open.size());
  }

  /// On the backward side, a node's move index is in its parent's list of predecessors.
  std::vector<MoveOf<Space>> joined_moves() {
    std::vector<MoveOf<Space>> moves = forward_.reached.moves_to(forward_.meeting);
    const NodeStore<Space>& back = backward_.reached;
    for (NodeId node = backward_.meeting; node != back.root; node = back[node].parent) {
      std::size_t index = 0;
      for_each_predecessor(space_, back.state(back[node].parent), [&](const State&, auto move) {
        if (index++ == back[node].move_index) moves.push_back(move);
      });
    }
    return moves;
  }

  Search<Space>& search_;
  const Space& space_;
  Side forward_;
  Side backward_;
  Cost best_ = none;
};

}  // namespace puzzlesolve::detail
