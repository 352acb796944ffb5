// Uniform-cost search, which is Dijkstra's algorithm: it always goes on from the cheapest node.
// That is A* without a heuristic.
#pragma once

#include "puzzlesolve/astar.hpp"

namespace puzzlesolve {

namespace detail {

template <StateSpace Space>
MaybeMoves<Space> uniform_cost(Search<Space>& search, const StateOf<Space>& start) {
  return best_first<OpenHeap<Space>>(search, start, ZeroHeuristic(), Weighting());
}

}  // namespace detail

/// It finds a cheapest solution. Of nodes that cost the same, the oldest goes first.
template <StateSpace Space>
Result<typename Space::Move> ucs(const Space& space, const typename Space::State& start,
                                 const Options& options = {},
                                 std::type_identity_t<Observer<Space>>* observer = nullptr) {
  return detail::run_search(space, start, options, observer,
                            [&](auto& search) { return detail::uniform_cost(search, start); });
}

}  // namespace puzzlesolve
