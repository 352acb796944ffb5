// Depth-first graph search: it always goes on from the newest node, and meets each state once. Its
// solution may be very long.
#pragma once

#include <puzzlesolve/detail/storage/node_store.hpp>

#include <algorithm>

namespace puzzlesolve {
namespace detail {

template <StateSpace Space>
MaybeMoves<Space> depth_first_graph(Search<Space>& search, const StateOf<Space>& start,
                                    GoalTest goal_test) {
  const Space& space = search.space;
  if (space.is_goal(start)) return std::vector<MoveOf<Space>>();
  search.prove_moves_at_least(1);
  NodeStore<Space> reached(search, start);
  Buffer<NodeId> stack(search.budget.memory());
  stack.push_back(reached.root);

  while (!stack.empty()) {
    const NodeId node = stack.back();
    stack.pop_back();
    const StateOf<Space> state = reached.state(node);
    if (space.is_goal(state)) return reached.moves_to(node);
    const Cost g = reached[node].g;
    search.count_expanded(state, reached[node].depth, g, 0);

    const std::size_t below = stack.size();
    search.count_frontier(below);
    const auto& moves = space.moves(state);
    for (std::size_t index = 0; index < std::size(moves); ++index) {
      const StateOf<Space> child = space.apply(state, moves[index]);
      if (reached.is_parent_of(node, child)) continue;
      search.count_generated(state, g, moves[index], 0);
      if (reached.find(child)) continue;
      stack.push_back(
          reached.record(child, node, index, g + move_cost(space, state, moves[index])));
      search.count_frontier(stack.size());
      if (goal_test == GoalTest::generate && space.is_goal(child))
        return reached.moves_to(stack.back());
    }
    std::reverse(stack.begin() + below, stack.end());  // the first move is taken first
  }
  return std::nullopt;
}

}  // namespace detail

/// It finds some solution, if the space is finite and has one.
template <StateSpace Space>
Result<typename Space::Move> dfs(const Space& space, const typename Space::State& start,
                                 const Options& options = {},
                                 std::type_identity_t<Observer<Space>>* observer = nullptr) {
  return detail::run_search(space, start, options, observer, [&](auto& search) {
    return detail::depth_first_graph(search, start, options.goal_test.value_or(GoalTest::expand));
  });
}

}  // namespace puzzlesolve
