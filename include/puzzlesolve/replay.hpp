// Checks a solution against the rules alone.
#pragma once

#include <algorithm>
#include <vector>

#include "puzzlesolve/detail/space_parts.hpp"

namespace puzzlesolve {

/// It tells whether each move is legal in turn, and the last leaves a goal.
template <StateSpace Space>
bool solves(const Space& space, typename Space::State state,
            const std::vector<typename Space::Move>& moves) {
  for (const auto& move : moves) {
    const auto& legal = space.moves(state);
    if (std::find(std::begin(legal), std::end(legal), move) == std::end(legal)) return false;
    detail::step(space, state, move);
  }
  return space.is_goal(state);
}

}  // namespace puzzlesolve
