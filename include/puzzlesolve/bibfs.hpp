// Bidirectional breadth-first search: two frontiers that meet halfway, for about the square root of
// one search's work. An observer sees the forward search only.
#pragma once

#include "puzzlesolve/detail/storage/bfs_frontier.hpp"

namespace puzzlesolve {
namespace detail {

/// Expands one layer of `side`, and stops at the first state that `other` has reached.
template <Way Heading, Bidirectional Space>
std::optional<Key> expand_layer(Search<Space>& search, StateKeys<Space>& keys,
                                BfsFrontier<Space>& side, BfsFrontier<Space>& other) {
  const ClosedList<Space>& far_side = other.reached();
  side.count_beside(other.size());
  std::optional<Key> middle;
  for (std::size_t left = side.layer().size(); left > 0 && !middle; --left) {
    const auto node = side.pop();
    search.template count_expanded<Heading>(node.state, node.depth, node.depth, 0);
    for_each_neighbour<Heading>(search.space, node.state, [&](const auto& child, auto move) {
      const Key key = keys.key(child);
      if (middle || node.came_from(key)) return;
      search.template count_generated<Heading>(node.state, node.depth, move, 0);
      side.push(key, node);
      if (far_side.cost_to(key)) middle = key;
    });
  }
  return middle;
}

template <Bidirectional Space>
MaybeMoves<Space> meet_in_the_middle(Search<Space>& search, const StateOf<Space>& start) {
  if (search.space.is_goal(start)) return std::vector<MoveOf<Space>>();
  StateKeys<Space> keys(search.space, search.budget);
  BfsFrontier<Space> forward(search, keys, start);
  BfsFrontier<Space> backward(search, keys, search.space.goal());

  while (!forward.empty() && !backward.empty()) {
    // The two have not touched yet, so the first state that they share is on a shortest path.
    search.prove_moves_at_least(forward.depth() + backward.depth() + 1);
    const std::optional<Key> middle =
        forward.layer().size() <= backward.layer().size()
            ? expand_layer<Way::forwards>(search, keys, forward, backward)
            : expand_layer<Way::backwards>(search, keys, backward, forward);
    if (middle) return moves_through(*middle, forward.reached(), backward.reached());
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
