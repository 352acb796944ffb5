// Uniform-cost search, which is Dijkstra's algorithm: it always goes on from the cheapest node.
// With a heuristic added it is A* for moves of unequal cost.
#pragma once

#include <puzzlesolve/detail/storage/node_heap.hpp>

namespace puzzlesolve {
namespace detail {

template <StateSpace Space, Heuristic<Space> H = ZeroHeuristic>
MaybeMoves<Space> cheapest_first(Search<Space>& search, const StateOf<Space>& start,
                                 const H& heuristic = {}, Weighting weighting = Weighting()) {
  const Space& space = search.space;
  NodeStore<Space> reached(search, start);
  NodeHeap frontier(search.budget.memory());
  const auto open = [&](NodeId node, Cost g, Cost estimate) {
    const Cost h = cost_of(heuristic, estimate);
    frontier.push(node, weighting.f(g, h), g, h, estimate);
  };
  open(reached.root, 0, heuristic(start));

  for (std::uint64_t waiting = 1; !frontier.empty();) {
    const auto [f, h, age, node, g, estimate] = frontier.pop();
    if (g > reached[node].g) continue;  // a cheaper way was found since
    search.prove_at_least(weighting.lower_bound(f));
    const StateOf<Space> state = reached.state(node);
    if (space.is_goal(state)) return reached.moves_to(node);
    search.count_expanded(state, reached[node].depth, g, h);
    reached[node].is_expanded = true;
    --waiting;

    const auto& moves = space.moves(state);
    for (std::size_t index = 0; index < std::size(moves); ++index) {
      const StateOf<Space> child = space.apply(state, moves[index]);
      if (reached.is_parent_of(node, child)) continue;
      const Cost child_estimate = estimate_after(space, heuristic, state, moves[index], estimate);
      search.count_generated(state, g, moves[index], cost_of(heuristic, child_estimate));

      const Cost child_g = g + move_cost(space, state, moves[index]);
      const std::optional<NodeId> known = reached.find(child);
      if (known && (reached[*known].g <= child_g || weighting.is_greedy())) continue;
      if (!known || reached[*known].is_expanded) ++waiting;
      open(reached.record(child, node, index, child_g), child_g, child_estimate);
    }
    search.count_frontier(waiting);
  }
  return std::nullopt;
}

}  // namespace detail

/// A cheapest solution. Of nodes that cost the same, the oldest goes first.
template <StateSpace Space>
Result<typename Space::Move> ucs(const Space& space, const typename Space::State& start,
                                 const Options& options = {},
                                 std::type_identity_t<Observer<Space>>* observer = nullptr) {
  detail::Budget budget(options);
  detail::Search<Space> search(space, budget, observer);
  return search.run(start, [&] { return detail::cheapest_first(search, start); });
}

}  // namespace puzzlesolve
