// Breadth-first search: a shortest solution, with memory for every state nearer than the goal.
#pragma once

#include "puzzlesolve/detail/storage/bfs_frontier.hpp"

namespace puzzlesolve {
namespace detail {

template <StateSpace Space>
MaybeMoves<Space> breadth_first(Search<Space>& search, const StateOf<Space>& start) {
  const Space& space = search.space;
  if (space.is_goal(start)) return std::vector<MoveOf<Space>>();
  StateKeys<Space> keys(space, search.budget);
  BfsFrontier<Space> frontier(search, keys, start);  // first in, first out; each state once

  for (StateOf<Space> child{}; !frontier.empty();) {
    const auto node = frontier.pop();
    search.prove_at_least(node.depth + 1);
    search.count_expanded();
    for (const auto move : space.moves(node.state)) {
      search.count_generated(node.state, node.depth, move, 0);
      apply_into(space, node.state, move, child);
      const Key key = frontier.push(child, node);
      if (space.is_goal(child)) return frontier.reached().moves_to(key);
    }
  }
  return std::nullopt;
}

}  // namespace detail

template <StateSpace Space>
Result<typename Space::Move> bfs(const Space& space, const typename Space::State& start,
                                 const Options& options = {},
                                 std::type_identity_t<Observer<Space>>* observer = nullptr) {
  detail::Budget budget(options);
  detail::Search<Space> search(space, budget, observer);
  return search.run(start, [&] { return detail::breadth_first(search, start); });
}

}  // namespace puzzlesolve
