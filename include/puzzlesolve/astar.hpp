// A*, weighted A* and greedy best-first search: one loop, with different priorities.
#pragma once

#include "puzzlesolve/detail/clamped_heuristic.hpp"
#include "puzzlesolve/detail/layers/layered_search.hpp"
#include "puzzlesolve/detail/storage/node_heap.hpp"
#include "puzzlesolve/detail/storage/open_list.hpp"

namespace puzzlesolve {
namespace detail {

template <StateSpace Space, Heuristic<Space> H>
MaybeMoves<Space> best_first(Search<Space>& search, const StateOf<Space>& start, const H& heuristic,
                             Weighting weighting) {
  const Space& space = search.space;
  StateKeys<Space> keys(space, search.budget);
  ClosedList<Space> closed(space, keys, search.budget);
  OpenList<Space, H> open(search, keys, heuristic, weighting, start);
  // Greedy search promises no length, so a shorter way to a closed state is of no use to it.
  const bool reopens = !weighting.is_greedy();

  while (!open.empty()) {
    const auto node = open.pop();  // of the lowest f
    if (!closed.record(node.arrival, node.g, reopens)) continue;
    const StateOf<Space> state = keys.state(node.arrival.key);
    if (space.is_goal(state)) return closed.moves_to(node.arrival.key);

    search.count_expanded(state, node.g, node.g, cost_of(heuristic, node.estimate));
    const auto leads_back = open.test_for_way_back(node, state);
    const auto& moves = space.moves(state);
    for (std::size_t index = 0; index < std::size(moves); ++index) {
      if (leads_back(moves[index])) continue;
      const Cost estimate = estimate_after(space, heuristic, state, moves[index], node.estimate);
      const Cost g = node.g + 1;
      const Cost h = cost_of(heuristic, estimate);
      search.count_generated(state, node.g, moves[index], h);
      open.push({weighting.f(g, h), h, g, estimate}, node, index);
    }
    search.count_frontier(open.size());
  }
  return std::nullopt;
}

/// The same for moves of unequal cost. The lists above keep no parents, so this has its own.
template <StateSpace Space, Heuristic<Space> H = ZeroHeuristic>
MaybeMoves<Space> cheapest_first(Search<Space>& search, const StateOf<Space>& start,
                                 const H& heuristic = {}, Weighting weighting = Weighting()) {
  const Space& space = search.space;
  NodeStore<Space> reached(search, start);
  NodeHeap frontier(search.budget.memory());
  const auto open = [&](NodeId node, Cost g, Cost estimate) {
    const Cost h = cost_of(heuristic, estimate);
    frontier.push(node, weighting.f(g, h), g, h, estimate);
  };
  open(reached.root, 0, heuristic(start));

  for (std::uint64_t waiting = 1; !frontier.empty();) {
    const auto [f, h, age, node, g, estimate] = frontier.pop();
    if (g > reached[node].g) continue;  // a cheaper way was found since
    search.prove_at_least(weighting.lower_bound(f));
    const StateOf<Space> state = reached.state(node);
    if (space.is_goal(state)) return reached.moves_to(node);
    search.count_expanded(state, reached[node].depth, g, h);
    reached[node].is_expanded = true;
    --waiting;

    const auto& moves = space.moves(state);
    for (std::size_t index = 0; index < std::size(moves); ++index) {
      const StateOf<Space> child = space.apply(state, moves[index]);
      if (reached.is_parent_of(node, child)) continue;
      const Cost child_estimate = estimate_after(space, heuristic, state, moves[index], estimate);
      search.count_generated(state, g, moves[index], cost_of(heuristic, child_estimate));

      const Cost child_g = g + move_cost(space, state, moves[index]);
      const std::optional<NodeId> known = reached.find(child);
      if (known && (reached[*known].g <= child_g || weighting.is_greedy())) continue;
      if (!known || reached[*known].is_expanded) ++waiting;
      open(reached.record(child, node, index, child_g), child_g, child_estimate);
    }
    search.count_frontier(waiting);
  }
  return std::nullopt;
}

template <StateSpace Space, Heuristic<Space> H>
MaybeMoves<Space> lowest_f_first(Search<Space>& search, const StateOf<Space>& start,
                                 const H& heuristic, Weighting weighting, Cores cores = {}) {
  if constexpr (HasCosts<Space>) {
    return cheapest_first(search, start, heuristic, weighting);
  } else {
    const auto textbook = [&] { return best_first(search, start, heuristic, weighting); };
    return weighting.plain()
               ? in_layers_if_wide(search, start, heuristic, GoalTest::expand, cores, textbook)
               : textbook();
  }
}

}  // namespace detail

/// A cheapest solution, or with `options.weight` one that costs at most that many times as much.
/// The heuristic must not overestimate; it need not be consistent.
template <StateSpace Space, Heuristic<Space> H>
Result<typename Space::Move> astar(const Space& space, const typename Space::State& start,
                                   const H& heuristic, const Options& options = {},
                                   std::type_identity_t<Observer<Space>>* observer = nullptr) {
  const detail::ClampedHeuristic<H> clamped(heuristic, detail::distances);
  const detail::Weighting weighting(options.weight);
  return detail::run_search(space, start, options, observer, [&](auto& search) {
    return detail::lowest_f_first(search, start, clamped, weighting, {options.threads});
  });
}

/// Follows the heuristic alone: quick, with no promise about the length. `optimal` and
/// `lower_bound` in the result hold if the heuristic does not overestimate.
template <StateSpace Space, Heuristic<Space> H>
Result<typename Space::Move> greedy(const Space& space, const typename Space::State& start,
                                    const H& heuristic, const Options& options = {},
                                    std::type_identity_t<Observer<Space>>* observer = nullptr) {
  const detail::ClampedHeuristic<H> clamped(heuristic, detail::scores);
  return detail::run_search(space, start, options, observer, [&](auto& search) {
    return detail::lowest_f_first(search, start, clamped, detail::Weighting::greedy());
  });
}

}  // namespace puzzlesolve
