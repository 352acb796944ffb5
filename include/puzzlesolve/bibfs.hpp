// Bidirectional breadth-first search: two frontiers that meet halfway, for about the square root of
// one search's work. An observer sees the forward search only.
#pragma once

#include "puzzlesolve/detail/storage/bfs_frontier.hpp"

namespace puzzlesolve {
namespace detail {

/// It expands one layer of `side`, and stops at the first state that `other` has reached.
template <Way Heading, Bidirectional Space>
std::optional<Key> expand_layer(Search<Space>& search, BfsLayers<Space>& side,
                                const BfsLayers<Space>& other) {
  std::optional<Key> middle;
  for (std::size_t left = side.frontier.layer().size(); left > 0 && !middle; --left) {
    const BfsNode node = side.frontier.pop();
    const StateOf<Space> state = side.keys.state(node.key);
    search.template count_expanded<Heading>(state, node.depth, node.depth, 0);
    for_each_neighbour<Heading>(search.space, state, [&](const auto& child, auto move) {
      const Key key = side.keys.key(child);
      if (middle || node.came_from(key)) return;
      search.template count_generated<Heading>(state, node.depth, move, 0);
      side.offer({key, node.key});
      search.count_frontier(side.frontier.size() + other.frontier.size());
      if (other.reached.cost_to(key)) middle = key;
    });
  }
  return middle;
}

template <Bidirectional Space>
MaybeMoves<Space> meet_in_the_middle(Search<Space>& search, const StateOf<Space>& start) {
  if (search.space.is_goal(start)) return std::vector<MoveOf<Space>>();
  StateKeys<Space> keys(search.space, search.budget);
  BfsLayers<Space> forward(search, keys);
  BfsLayers<Space> backward(search, keys);
  forward.add_root(start);
  backward.add_root(search.space.goal());
  search.count_frontier(1);

  while (!forward.frontier.empty() && !backward.frontier.empty()) {
    // The two have not touched yet, so the first state that they share is on a shortest path.
    search.prove_moves_at_least(forward.frontier.depth() + backward.frontier.depth() + 1);
    const std::optional<Key> middle = forward.frontier.size() <= backward.frontier.size()
                                          ? expand_layer<Way::forwards>(search, forward, backward)
                                          : expand_layer<Way::backwards>(search, backward, forward);
    if (middle) return moves_through(*middle, forward.reached, backward.reached);
  }
  return std::nullopt;
}

}  // namespace detail

template <StateSpace Space>
  requires Bidirectional<Space>
Result<typename Space::Move> bibfs(const Space& space, const typename Space::State& start,
                                   const Options& options = {},
                                   std::type_identity_t<Observer<Space>>* observer = nullptr) {
  return detail::run_search(space, start, options, observer, [&](auto& search) {
    return detail::meet_in_the_middle(search, start);
  });
}

}  // namespace puzzlesolve
