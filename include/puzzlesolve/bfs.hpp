// Breadth-first search: a shortest solution, with memory for every state nearer than the goal.
#pragma once

#include "puzzlesolve/detail/wavefront.hpp"

namespace puzzlesolve {
namespace detail {

template <StateSpace Space>
MaybeMoves<Space> breadth_first(SearchRun<Space>& run, const StateOf<Space>& start) {
  if (run.space.is_goal(start)) return std::vector<MoveOf<Space>>();
  StateKeys<Space> keys(run.space, run.monitor);
  Wavefront<Space> wave(run, keys, start);
  const auto is_goal = [&](const auto& state, Key /*key*/) { return run.space.is_goal(state); };
  while (!wave.layer().empty()) {
    run.prove_at_least(wave.depth() + 1);
    if (const auto goal = wave.advance(is_goal)) return wave.reached().moves_to(*goal);
  }
  return std::nullopt;
}

}  // namespace detail

template <StateSpace Space>
Result<typename Space::Move> bfs(const Space& space, const typename Space::State& start,
                                 const Options& options = {},
                                 std::type_identity_t<Observer<Space>>* observer = nullptr) {
  detail::Monitor monitor(options);
  detail::SearchRun<Space> run(space, monitor, observer);
  return run.conduct(start, [&] { return detail::breadth_first(run, start); });
}

}  // namespace puzzlesolve
