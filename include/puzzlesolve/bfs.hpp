// Breadth-first search expands the states in the order of their distance from the start. So its
// first solution has the fewest moves. It must remember every state that is nearer than the goal.
#pragma once

#include "puzzlesolve/detail/layers/layered_search.hpp"
#include "puzzlesolve/detail/plain_or_tuned.hpp"
#include "puzzlesolve/detail/storage/bfs_frontier.hpp"

namespace puzzlesolve {
namespace detail {

/// It returns the moves to a goal, or nothing if no goal can be reached. To expand a node is to
/// generate its children. The goal may be tested at either moment, and on generating it is found
/// sooner.
///
/// You can skip every call of `search` on a first reading. They count the work, keep the limits,
/// record a lower bound, and hand a large search over to its tuned form.
template <StateSpace Space>
MaybeMoves<Space> breadth_first(Search<Space>& search, const StateOf<Space>& start,
                                GoalTest goal_test) {
  const Space& space = search.space;
  if (space.is_goal(start)) return std::vector<MoveOf<Space>>();
  StateKeys<Space> keys(space, search.budget);  // A key is a number that stands for a state.
  ClosedList<Space> reached(space, keys, search.budget);  // It has each state's depth and parent.
  BfsFrontier frontier(search.budget.memory());           // The oldest node comes out first.
  // An arrival is a state with the parent from which it was reached. The start is its own parent.
  const Arrival root{.key = keys.key(start), .parent = keys.key(start)};
  reached.record(root, 0);
  frontier.push(root);
  search.count_frontier(1);

  for (StateOf<Space> child{}; !frontier.empty(); search.leave_if_outgrown()) {
    const BfsNode node = frontier.pop();
    const StateOf<Space> state = keys.state(node.key);
    search.prove_moves_at_least(goal_test == GoalTest::expand ? node.depth : node.depth + 1);
    if (goal_test == GoalTest::expand && space.is_goal(state)) return reached.moves_to(node.key);
    search.count_expanded(state, node.depth, node.depth, 0);
    search.count_frontier(frontier.size());

    for (const auto move : space.moves(state)) {
      apply_into(space, state, move, child);
      const Arrival arrival{.key = keys.key(child), .parent = node.key};
      if (node.came_from(arrival.key)) continue;  // The move leads straight back to the parent.
      search.count_generated(state, node.depth, move, 0);
      const bool is_new = reached.record(arrival, node.depth + 1);
      if (!is_new) continue;  // The first way to a state is a shortest one.
      frontier.push(arrival);
      search.count_frontier(frontier.size());
      if (goal_test == GoalTest::generate && space.is_goal(child))
        return reached.moves_to(arrival.key);
    }
  }
  return std::nullopt;
}

/// The algorithm ends above. This runs it, and lets a faster form take over if it grows wide.
template <StateSpace Space>
MaybeMoves<Space> run_bfs(Search<Space>& search, const StateOf<Space>& start, GoalTest goal_test,
                          Cores cores) {
  const auto plain = [&] { return breadth_first(search, start, goal_test); };
  if constexpr (GoesInLayers<Space>) {
    return plain_or_tuned(search, while_narrow<Space>, plain, [&] {
      return LayeredSearch(search, start, ZeroHeuristic(), goal_test, cores).find_goal();
    });
  } else {
    return plain();
  }
}

}  // namespace detail

/// It finds a solution of the fewest moves.
template <StateSpace Space>
Result<typename Space::Move> bfs(const Space& space, const typename Space::State& start,
                                 const Options& options = {},
                                 std::type_identity_t<Observer<Space>>* observer = nullptr) {
  return detail::run_search(space, start, options, observer, [&](auto& search) {
    return detail::run_bfs(search, start, options.goal_test.value_or(GoalTest::generate),
                           {options.threads});
  });
}

}  // namespace puzzlesolve
