// Turns a census of any space into what `explore` shows.
#pragma once

#include "common/puzzle.hpp"
#include "puzzlesolve/detail/census.hpp"

namespace puzzlesolve {

/// `values_of(state)` gives a state's values in the scene.
template <class State, class ValuesOf>
Survey survey_of(detail::Census<State> census, const Puzzle& puzzle, ValuesOf&& values_of) {
  Survey survey{std::move(census.counts), {}, census.stop};
  Scene scene = puzzle.playback()->scene();
  for (const State& state : census.farthest) {
    scene.values = values_of(state);
    survey.farthest.push_back(scene);
  }
  return survey;
}

}  // namespace puzzlesolve
