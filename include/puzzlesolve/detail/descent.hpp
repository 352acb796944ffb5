// Follows a heuristic that falls by one with every move. Where it is exact this proves a shortest
// solution with no memory but the moves.
#pragma once

#include "puzzlesolve/detail/search.hpp"

namespace puzzlesolve::detail {

/// Ends with `Stop::dead_end` at the first state where the heuristic proves too low.
template <StateSpace Space, Heuristic<Space> H>
MaybeMoves<Space> descend_exactly(Search<Space>& search, StateOf<Space> state, const H& heuristic) {
  const Space& space = search.space;
  const auto length = static_cast<std::size_t>(cost_of(heuristic, heuristic(state)));
  search.prove_at_least(static_cast<Cost>(length));
  const MemoryReservation reservation(search.budget.memory(), length * sizeof(MoveOf<Space>));
  std::vector<MoveOf<Space>> moves;
  moves.reserve(length);
  std::optional<MoveOf<Space>> back;  // This move leads up, so it needs no estimate.
  for (auto left = static_cast<Cost>(length); left > 0; --left) {
    search.count_expanded();
    search.count_depth(moves.size() + 1);
    search.count_frontier(1);
    const auto legal = space.moves(state);
    const auto move = std::find_if(std::begin(legal), std::end(legal), [&](auto candidate) {
      search.count_generated();
      return candidate != back &&
             cost_of(heuristic, heuristic(space.apply(state, candidate))) < left;
    });
    if (move == std::end(legal)) break;
    moves.push_back(*move);
    if constexpr (Reversible<Space>) back = space.inverse(state, *move);
    step(space, state, *move);
  }
  if (!space.is_goal(state)) throw Stopped{Stop::dead_end};
  return moves;
}

}  // namespace puzzlesolve::detail
