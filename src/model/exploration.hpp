// Puzzle::explore, for any space with `scene_values`.
#pragma once

#include "model/puzzle.hpp"

namespace puzzlesolve {

/// `values_of(state)` gives a state's values in the puzzle's scene.
template <class State, class ValuesOf>
DistanceCounts<SceneValues> as_scenes(DistanceCounts<State> found, ValuesOf&& values_of) {
  DistanceCounts<SceneValues> shown{
      std::move(found.counts), {}, found.stop, std::move(found.distances)};
  if (found.stop != Stop::none) return shown;
  for (const State& state : found.farthest) shown.farthest.push_back(values_of(state));
  return shown;
}

template <StateSpace Space>
DistanceCounts<SceneValues> explore_space(const Space& space, const typename Space::State& start,
                                          std::size_t samples, Context& context) {
  using State = typename Space::State;
  const auto values_of = [&](const State& state) { return space.scene_values(state); };
  detail::StateVisitor<Space> visit;
  if (context.on_state)
    visit = [&](const State& state, Cost distance) {
      context.on_state(values_of(state), distance);
    };
  if constexpr (HasCosts<Space>) {
    return as_scenes(detail::count_costs(space, start, samples, context.budget, visit), values_of);
  } else {
    return as_scenes(
        detail::count_distances(space, start, samples, context.budget, context.cores(), visit),
        values_of);
  }
}

}  // namespace puzzlesolve
