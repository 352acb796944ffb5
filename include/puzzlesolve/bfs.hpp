// Breadth-first search: a shortest solution, with memory for every state nearer than the goal.
#pragma once

#include "puzzlesolve/detail/layers/layered_search.hpp"
#include "puzzlesolve/detail/storage/bfs_frontier.hpp"

namespace puzzlesolve {
namespace detail {

template <StateSpace Space>
MaybeMoves<Space> breadth_first(Search<Space>& search, const StateOf<Space>& start,
                                GoalTest goal_test) {
  const Space& space = search.space;
  if (space.is_goal(start)) return std::vector<MoveOf<Space>>();
  StateKeys<Space> keys(space, search.budget);
  BfsFrontier<Space> frontier(search, keys, start);  // first in, first out; each state once

  for (StateOf<Space> child{}; !frontier.empty();) {
    const auto node = frontier.pop();
    if (goal_test == GoalTest::expand && space.is_goal(node.state)) {
      search.prove_moves_at_least(node.depth);
      return frontier.reached().moves_to(node.arrival.key);
    }
    search.prove_moves_at_least(goal_test == GoalTest::expand ? node.depth : node.depth + 1);
    search.count_expanded(node.state, node.depth, node.depth, 0);
    search.count_frontier(frontier.size());

    for (const auto move : space.moves(node.state)) {
      apply_into(space, node.state, move, child);
      const Key key = keys.key(child);
      if (node.came_from(key)) continue;
      search.count_generated(node.state, node.depth, move, 0);
      frontier.push(key, node);
      if (goal_test == GoalTest::generate && space.is_goal(child))
        return frontier.reached().moves_to(key);
    }
  }
  return std::nullopt;
}

template <StateSpace Space>
MaybeMoves<Space> shallowest_first(Search<Space>& search, const StateOf<Space>& start,
                                   GoalTest goal_test, Cores cores) {
  return in_layers_if_wide(search, start, ZeroHeuristic(), goal_test, cores,
                           [&] { return breadth_first(search, start, goal_test); });
}

}  // namespace detail

template <StateSpace Space>
Result<typename Space::Move> bfs(const Space& space, const typename Space::State& start,
                                 const Options& options = {},
                                 std::type_identity_t<Observer<Space>>* observer = nullptr) {
  return detail::run_search(space, start, options, observer, [&](auto& search) {
    return detail::shallowest_first(search, start, options.goal_test.value_or(GoalTest::generate),
                                    {options.threads});
  });
}

}  // namespace puzzlesolve
