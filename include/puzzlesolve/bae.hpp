// BAE* (Sadhukhan, 2013; Alcázar, Riddle and Barley, 2020): A* from both ends at once.
//
// Each side adds to f the error that the other side's heuristic has made on the way so far. That
// steers the two toward each other, and the mean of their lowest priorities bounds the optimum.
// An observer sees the forward search only.
#pragma once

#include "puzzlesolve/detail/bae_with_costs.hpp"
#include "puzzlesolve/detail/clamped_heuristic.hpp"
#include "puzzlesolve/detail/storage/bae_side.hpp"

namespace puzzlesolve {
namespace detail {

/// The shortest way through a state that both sides have reached.
struct Meeting {
  Key key = 0;
  Cost length = std::numeric_limits<Cost>::max();
};

/// Expands some of the nodes that have the lowest priority on `own` side.
template <bool Forwards, Bidirectional Space, class Ahead, class Behind>
void expand_best(Search<Space>& search, BaeSide<Space>& own, const BaeSide<Space>& other,
                 const Ahead& ahead, const Behind& behind, Meeting& best) {
  for (const auto& node : own.template pop_best<Forwards>()) {
    Forwards&& search.observer != nullptr
        ? search.count_expanded(node.state, node.g, node.g, cost_of(ahead, ahead(node.state)))
        : search.count_expanded();
    search.count_depth(static_cast<std::uint64_t>(node.g) + 1);
    const auto to_go = estimates_near<Forwards>(search.space, ahead, node.state);
    const auto to_return = estimates_near<Forwards>(search.space, behind, node.state);
    own.template for_each_child<Forwards>(node, [&](const auto& child) {
      const Cost g = node.g + 1;
      const Cost h = to_go(child);
      const Cost error = g - to_return(child);
      Forwards ? search.count_generated(node.state, node.g, child.move, h)
               : search.count_generated();
      own.offer(child, g, g + h + error, other);
    });
  }
  own.push_improved([&](Key key, Cost g) {
    if (const auto rest = other.reached().depth(key); rest && g + *rest < best.length)
      best = {key, g + *rest};
  });
  search.count_frontier(own.open_count() + other.open_count());
}

template <Bidirectional Space, Heuristic<Space> ToGoal, Heuristic<Space> ToStart>
MaybeMoves<Space> bidirectional_astar(Search<Space>& search, const StateOf<Space>& start,
                                      const ToGoal& to_goal, const ToStart& to_start) {
  const Space& space = search.space;
  if (space.is_goal(start)) return std::vector<MoveOf<Space>>();
  if constexpr (HasCosts<Space>) return BaeWithCosts(search, start).find(to_goal, to_start);
  StateKeys<Space> keys(space, search.budget);
  BaeSide<Space> forward(search, keys, start, cost_of(to_goal, to_goal(start)));
  BaeSide<Space> backward(search, keys, space.goal(), cost_of(to_start, to_start(space.goal())));

  Meeting best;
  while (!forward.empty() && !backward.empty()) {
    const Cost bound = (forward.lowest() + backward.lowest() + 1) / 2;
    if (bound >= best.length) break;
    search.prove_at_least(bound);
    if (forward.open_count() <= backward.open_count()) {
      expand_best<true>(search, forward, backward, to_goal, to_start, best);
    } else {
      expand_best<false>(search, backward, forward, to_start, to_goal, best);
    }
  }
  if (best.length == Meeting().length) return std::nullopt;
  search.prove_at_least(best.length);
  auto moves = forward.reached().moves_to(best.key);
  const auto rest = backward.reached().moves_from(best.key);
  moves.insert(moves.end(), rest.begin(), rest.end());
  return moves;
}

}  // namespace detail

/// A cheapest solution. `to_goal` estimates the moves from a state to the goal, and `to_start`
/// those from the start to a state. Both must be consistent: 0 at their own end, and one move
/// changes them by at most its cost.
template <StateSpace Space, Heuristic<Space> ToGoal, Heuristic<Space> ToStart>
  requires Bidirectional<Space>
Result<typename Space::Move> bae(const Space& space, const typename Space::State& start,
                                 const ToGoal& to_goal, const ToStart& to_start,
                                 const Options& options = {},
                                 std::type_identity_t<Observer<Space>>* observer = nullptr) {
  detail::Budget budget(options);
  detail::Search<Space> search(space, budget, observer);
  const detail::ClampedHeuristic<ToGoal> ahead(to_goal, detail::distances);
  const detail::ClampedHeuristic<ToStart> behind(to_start, detail::distances);
  return search.run(start,
                    [&] { return detail::bidirectional_astar(search, start, ahead, behind); });
}

}  // namespace puzzlesolve
