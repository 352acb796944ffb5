// Every cheapest solution, in the order of the moves: one more depth-first search, with the optimum
// as its bound. A solution visits no state twice, and ends at its first goal.
#pragma once

#include "puzzlesolve/detail/storage/node_heap.hpp"
#include "puzzlesolve/detail/storage/node_store.hpp"
#include "puzzlesolve/detail/storage/search_path.hpp"

namespace puzzlesolve::detail {

/// It gives the least g of each state whose f is at most `optimum`. A node counts as expanded once
/// it is known to lead to no solution.
template <StateSpace Space, Heuristic<Space> H>
NodeStore<Space> map_within(Search<Space>& search, const StateOf<Space>& start, const H& heuristic,
                            Cost optimum) {
  const Space& space = search.space;
  CostOrder<Space> order(search, start, heuristic(start));
  while (const auto entry = order.next()) {
    const StateOf<Space> state = order.reached.state(entry->node);
    if (space.is_goal(state)) continue;
    search.count_expanded();
    for (const auto move : space.moves(state)) {
      search.count_generated();
      const Cost g = entry->g + move_cost(space, state, move);
      const Cost estimate = estimate_after(space, heuristic, state, move, entry->estimate);
      if (g + cost_of(heuristic, estimate) <= optimum)
        order.offer(space.apply(state, move), entry->node, g, estimate);
    }
  }
  return std::move(order.reached);
}

/// It calls `visit(moves)` until that returns false. The tree's filter must spare all cheapest
/// ways. Where many ways lead to each state, `with_map` keeps the time in step with the output.
template <StateSpace Space, Heuristic<Space> H, class Filter, class Visit>
void list_solutions(Search<Space>& search, IdaTree<Space, H, Filter> tree, Cost optimum,
                    bool with_map, Visit&& visit) {
  if (tree.space.is_goal(tree.start)) {
    visit(std::vector<MoveOf<Space>>());
    return;
  }
  std::optional<NodeStore<Space>> map;
  if (with_map) map.emplace(map_within(search, tree.start, tree.heuristic, optimum));
  tree.remembers_states = false;
  SearchPath path(tree, search.budget);
  const auto is_promising = [&](const StateOf<Space>& state, Cost g) {
    const std::optional<NodeId> node = map->find(state);
    return node && (*map)[*node].g == g && !(*map)[*node].is_expanded;
  };
  std::size_t fruitful_depth = 0;  // the path's nodes down to here have led to a solution
  for (;;) {
    while (const auto child = path.next_child()) {
      search.count_generated();
      if (child->f > optimum) continue;
      path.push(*child);

      if (tree.space.is_goal(path.state())) {
        if (!visit(tree.moves_along(path.indexes()))) return;
        fruitful_depth = path.depth() - 1;
        path.pop();
      } else if (map && !is_promising(path.state(), child->g)) {
        path.pop();
      } else {
        search.count_expanded();
        path.expand(*child);
      }
    }
    if (path.depth() == 0) return;
    const bool is_barren = map && path.depth() > fruitful_depth;
    const NodeId node = is_barren ? *map->find(path.state()) : 0;
    const Cost g = path.g();
    path.pop();
    // After a free move, only the states on this path may have stood in the way.
    if (is_barren && g > path.g()) (*map)[node].is_expanded = true;
    fruitful_depth = std::min(fruitful_depth, path.depth());
  }
}

}  // namespace puzzlesolve::detail
