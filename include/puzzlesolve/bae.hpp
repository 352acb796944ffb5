// BAE* (Sadhukhan, 2013; Alcázar, Riddle and Barley, 2020): A* from both ends at once.
//
// Each side adds to f the error that the other side's heuristic has made on the way so far. That
// steers the two toward each other, and the mean of their lowest priorities bounds the optimum.
// An observer sees the forward search only.
#pragma once

#include "puzzlesolve/detail/clamped_heuristic.hpp"
#include "puzzlesolve/detail/storage/bae_side.hpp"

namespace puzzlesolve {
namespace detail {

/// This is the cheapest way through a state that both sides have reached.
struct Meeting {
  Key key = 0;
  Cost cost = std::numeric_limits<Cost>::max();
};

/// It expands nodes that have the lowest priority on `side`.
template <class Side, class OtherSide>
void expand_best(Side& side, const OtherSide& other, Meeting& best) {
  for (const auto& node : side.pop_best()) {
    side.for_each_child(node, [&](const auto& child) {
      const Cost f = child.g + child.h_ahead;
      const Cost error_behind = child.g - child.h_behind;
      if (f < best.cost) side.offer(child, f + error_behind, other);
    });
  }
  side.open_improved([&](Key key, Cost g) {
    const std::optional<Cost> rest = other.reached().cost_to(key);
    if (rest && g + *rest < best.cost) best = {key, g + *rest};
  });
}

template <Bidirectional Space, Heuristic<Space> ToGoal, Heuristic<Space> ToStart>
MaybeMoves<Space> bidirectional_astar(Search<Space>& search, const StateOf<Space>& start,
                                      const ToGoal& to_goal, const ToStart& to_start) {
  const Space& space = search.space;
  if (space.is_goal(start)) return std::vector<MoveOf<Space>>();
  StateKeys<Space> keys(space, search.budget);
  BaeSide<Way::forwards, Space, ToGoal, ToStart> forward(search, keys, start, to_goal, to_start);
  BaeSide<Way::backwards, Space, ToStart, ToGoal> backward(search, keys, space.goal(), to_start,
                                                           to_goal);

  Meeting best;
  while (!forward.empty() && !backward.empty()) {
    const Cost bound = (forward.lowest_priority() + backward.lowest_priority() + 1) / 2;
    if (bound >= best.cost) break;
    search.prove_at_least(bound);
    if (forward.open_count() <= backward.open_count()) {
      expand_best(forward, backward, best);
    } else {
      expand_best(backward, forward, best);
    }
    search.count_frontier(forward.open_count() + backward.open_count());
  }
  if (best.cost == Meeting().cost) return std::nullopt;
  search.prove_at_least(best.cost);
  return moves_through(best.key, forward.reached(), backward.reached());
}

}  // namespace detail

/// It finds a cheapest solution. `to_goal` estimates the moves from a state to the goal, and
/// `to_start` those from the start to a state. Both must be consistent: 0 at their own end, and one
/// move changes them by at most its cost.
template <StateSpace Space, Heuristic<Space> ToGoal, Heuristic<Space> ToStart>
  requires Bidirectional<Space>
Result<typename Space::Move> bae(const Space& space, const typename Space::State& start,
                                 const ToGoal& to_goal, const ToStart& to_start,
                                 const Options& options = {},
                                 std::type_identity_t<Observer<Space>>* observer = nullptr) {
  const detail::ClampedHeuristic<ToGoal> ahead(to_goal, detail::distances);
  const detail::ClampedHeuristic<ToStart> behind(to_start, detail::distances);
  return detail::run_search(space, start, options, observer, [&](auto& search) {
    return detail::bidirectional_astar(search, start, ahead, behind);
  });
}

}  // namespace puzzlesolve
