// Every cheapest solution, in the order of the moves: one more depth-first search, with the optimum
// as its bound. A solution visits no state twice, and ends at its first goal.
#pragma once

#include "puzzlesolve/detail/storage/node_heap.hpp"
#include "puzzlesolve/detail/storage/node_store.hpp"
#include "puzzlesolve/detail/storage/search_path.hpp"

namespace puzzlesolve::detail {

/// The least g of each state whose f is at most `optimum`. A node counts as expanded once it is
/// known to lead to no solution.
template <StateSpace Space, Heuristic<Space> H>
void map_within(Search<Space>& search, NodeStore<Space>& reached, const H& heuristic,
                Cost optimum) {
  const Space& space = search.space;
  NodeHeap frontier(search.budget.memory());
  for (frontier.push(reached.root, 0, 0, 0, heuristic(reached.state(reached.root)));
       !frontier.empty();) {
    const NodeHeap::Entry entry = frontier.pop();
    const StateOf<Space> state = reached.state(entry.node);
    if (entry.g > reached[entry.node].g || space.is_goal(state)) continue;
    search.count_expanded();
    for (const auto move : space.moves(state)) {
      search.count_generated();
      const Cost g = entry.g + move_cost(space, state, move);
      const Cost estimate = estimate_after(space, heuristic, state, move, entry.estimate);
      if (g + cost_of(heuristic, estimate) > optimum) continue;
      const StateOf<Space> child = space.apply(state, move);
      if (const auto known = reached.find(child); !known || g < reached[*known].g)
        frontier.push(reached.record(child, entry.node, 0, g), g, g, 0, estimate);
    }
  }
}

/// Calls `visit(moves)` until that returns false. The tree's filter must spare all cheapest ways.
/// Where many ways lead to each state, `with_map` keeps the time in step with the output.
template <StateSpace Space, Heuristic<Space> H, class Filter, class Visit>
void list_solutions(Search<Space>& search, IdaTree<Space, H, Filter> tree, Cost optimum,
                    bool with_map, Visit&& visit) {
  if (tree.space.is_goal(tree.start)) {
    visit(std::vector<MoveOf<Space>>());
    return;
  }
  std::optional<NodeStore<Space>> map;
  if (with_map) map_within(search, map.emplace(search, tree.start), tree.heuristic, optimum);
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
