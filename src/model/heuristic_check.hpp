// Holds a caller's heuristic to the true distances of every state that can reach the goal.
#pragma once

#include <optional>

#include "model/puzzle.hpp"
#include "puzzlesolve/detail/storage/node_heap.hpp"

namespace puzzlesolve {

/// Each move must cost the same as the one that undoes it.
template <Bidirectional Space>
std::optional<Flaw> flaw_in(const Space& space, const CallersHeuristic& heuristic, Budget& budget) {
  constexpr double rounding = 1e-9;
  detail::Search<Space> search(space, budget);
  detail::CostOrder<Space> from_goal(search, space.goal());
  Buffer<double> estimates(budget.memory());  // by node
  estimates.push_back(heuristic.value_at(space.scene_values(space.goal())));
  std::optional<Flaw> inconsistency;
  while (const auto entry = from_goal.next()) {
    const auto state = from_goal.reached.state(entry->node);
    const double estimate = estimates[entry->node];
    if (estimate > static_cast<double>(entry->g) + rounding)
      return Flaw{space.scene_values(state), estimate, entry->g};
    for (const MoveCode move : space.moves(state)) {
      search.count_generated();
      const Cost step = detail::move_cost(space, state, move);
      const auto child = space.apply(state, move);
      const detail::NodeId node = from_goal.offer(child, entry->node, entry->g + step);
      if (node == estimates.size())
        estimates.push_back(heuristic.value_at(space.scene_values(child)));
      if (!inconsistency && estimate > estimates[node] + static_cast<double>(step) + rounding)
        inconsistency = Flaw{space.scene_values(state), estimate, entry->g,
                             space.scene_values(child), estimates[node]};
    }
  }
  return inconsistency;
}

}  // namespace puzzlesolve
