// Follows a heuristic that falls by one with every move. Where it is exact this proves a shortest
// solution with no memory but the moves.
#pragma once

#include "puzzlesolve/detail/search_run.hpp"

namespace puzzlesolve::detail {

/// Ends with `Stop::dead_end` at the first state where the heuristic proves too low.
template <StateSpace Space, Heuristic<Space> H>
Result<MoveOf<Space>> descend_exactly(const Space& space, StateOf<Space> state, const H& heuristic,
                                      Monitor& monitor) {
  SearchRun<Space> run(space, monitor);
  return run.conduct(state, [&]() -> MaybeMoves<Space> {
    const Cost length = heuristic(state);
    run.prove_at_least(length);
    const Charge charge(monitor.memory(), static_cast<std::size_t>(length) * sizeof(MoveOf<Space>));
    std::vector<MoveOf<Space>> moves;
    moves.reserve(static_cast<std::size_t>(length));
    for (Cost left = length; left > 0; --left) {
      run.count_expanded();
      const auto legal = space.moves(state);
      const auto move = std::find_if(std::begin(legal), std::end(legal), [&](auto candidate) {
        run.count_generated();
        return heuristic(space.apply(state, candidate)) < left;
      });
      if (move == std::end(legal)) break;
      moves.push_back(*move);
      step(space, state, *move);
    }
    if (!space.is_goal(state)) throw Stopped{Stop::dead_end};
    return moves;
  });
}

}  // namespace puzzlesolve::detail
