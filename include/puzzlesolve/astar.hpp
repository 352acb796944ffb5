// A* always expands the node of the lowest f = g + h. Here g is the cost of the moves from the
// start, and h is a heuristic's guess at the cost that is left. If h never overestimates, the first
// goal to come out is a cheapest one. Weighted A* multiplies h by a weight above 1, and greedy
// search goes by h alone.
#pragma once

#include "puzzlesolve/detail/clamped_heuristic.hpp"
#include "puzzlesolve/detail/layers/layered_search.hpp"
#include "puzzlesolve/detail/plain_or_tuned.hpp"
#include "puzzlesolve/detail/storage/open_lists.hpp"

namespace puzzlesolve {
namespace detail {

/// It returns the moves to a goal, or nothing if no goal can be reached. You can skip every call of
/// `search` on a first reading. They count the work, keep the limits, record a lower bound, and
/// hand a large search over to its tuned form.
template <class OpenList, StateSpace Space, Heuristic<Space> H>
MaybeMoves<Space> best_first(Search<Space>& search, const StateOf<Space>& start, const H& heuristic,
                             Weighting weighting) {
  const Space& space = search.space;
  if (space.is_goal(start)) return std::vector<MoveOf<Space>>();
  const Estimate of_start = estimate_of(heuristic, start);
  const Cost cheapest_move = HasCosts<Space> ? 0 : 1;
  search.prove_at_least(std::max(of_start.h, cheapest_move));
  typename OpenList::Closed closed(search, start);     // It has the states that were expanded.
  OpenList open(search, closed, weighting, of_start);  // It has the nodes that wait: the start.

  for (StateOf<Space> child{}; !open.empty(); search.leave_if_outgrown()) {
    const auto node = open.pop();  // No other node has a lower f.
    search.prove_at_least(weighting.lower_bound(node.f));

    // A state is expanded again only if this way to it is cheaper. Greedy search does not care.
    const std::optional<Cost> earlier_g = closed.g_of(node);
    if (earlier_g && (*earlier_g <= node.g || weighting.is_greedy())) continue;
    closed.add(node);  // This keeps its g and its parent, from which the moves are traced back.
    // The goal is tested only now, since until now a cheaper way to it might have been waiting.
    if (space.is_goal(node.state)) return closed.moves_to(node);
    search.count_expanded(node.state, node.depth, node.g, node.estimate.h);

    const auto& moves = space.moves(node.state);
    for (std::size_t index = 0; index < std::size(moves); ++index) {
      const MoveOf<Space> move = moves[index];
      apply_into(space, node.state, move, child);
      if (open.leads_back(node, move, child)) continue;  // It only undoes the last move.
      const Cost g = node.g + move_cost(space, node.state, move);
      // This is h(child). Some heuristics work it out quickly from the parent's h and the move.
      const Estimate estimate = estimate_of(heuristic, child, node.state, node.estimate, move);
      search.count_generated(node.state, node.g, move, estimate.h);
      open.push(child, {.f = weighting.f(g, estimate.h), .g = g, .estimate = estimate}, node,
                index);
    }
    search.count_frontier(open.size());
  }
  return std::nullopt;
}

/// The algorithm ends above. This runs it, and lets a faster form take over if it grows wide. That
/// form needs a consistent heuristic, which no move lowers by more than the move costs.
template <StateSpace Space, Heuristic<Space> H>
MaybeMoves<Space> run_astar(Search<Space>& search, const StateOf<Space>& start, const H& heuristic,
                            Weighting weighting, Cores cores = {}) {
  using OpenList = std::conditional_t<HasCosts<Space>, OpenHeap<Space>, OpenBuckets<Space>>;
  const auto plain = [&] { return best_first<OpenList>(search, start, heuristic, weighting); };
  if constexpr (GoesInLayers<Space>) {
    if (weighting.plain() && is_consistent(heuristic)) {
      return plain_or_tuned(search, while_narrow<Space>, plain, [&] {
        return LayeredSearch(search, start, heuristic, GoalTest::expand, cores).find_goal();
      });
    }
  }
  return plain();
}

}  // namespace detail

/// It finds a cheapest solution, or with `options.weight` one that costs at most that many times as
/// much. The heuristic must not overestimate; it need not be consistent.
template <StateSpace Space, Heuristic<Space> H>
Result<typename Space::Move> astar(const Space& space, const typename Space::State& start,
                                   const H& heuristic, const Options& options = {},
                                   std::type_identity_t<Observer<Space>>* observer = nullptr) {
  const detail::ClampedHeuristic<H> clamped(heuristic, detail::distances);
  const detail::Weighting weighting(options.weight);
  return detail::run_search(space, start, options, observer, [&](auto& search) {
    return detail::run_astar(search, start, clamped, weighting, {options.threads});
  });
}

/// It follows the heuristic alone. That is quick, but the solution may be very long. `optimal` and
/// `lower_bound` in the result hold if the heuristic does not overestimate.
template <StateSpace Space, Heuristic<Space> H>
Result<typename Space::Move> greedy(const Space& space, const typename Space::State& start,
                                    const H& heuristic, const Options& options = {},
                                    std::type_identity_t<Observer<Space>>* observer = nullptr) {
  const detail::ClampedHeuristic<H> clamped(heuristic, detail::scores);
  return detail::run_search(space, start, options, observer, [&](auto& search) {
    return detail::run_astar(search, start, clamped, detail::Weighting::greedy());
  });
}

}  // namespace puzzlesolve
