// Bidirectional breadth-first search: two waves that meet halfway, for about the square root of
// one wave's work. An observer sees the forward wave only.
#pragma once

#include "puzzlesolve/detail/wavefront.hpp"

namespace puzzlesolve {
namespace detail {

template <Bidirectional Space>
MaybeMoves<Space> meet_in_the_middle(SearchRun<Space>& run, const StateOf<Space>& start) {
  if (run.space.is_goal(start)) return std::vector<MoveOf<Space>>();
  StateKeys<Space> keys(run.space, run.monitor);
  Wavefront<Space> forward(run, keys, start);
  Wavefront<Space, Heading::backwards> backward(run, keys, run.space.goal());
  const auto met = [](auto& other) {
    return [&other](const auto& /*state*/, Key key) { return other.reached().depth(key); };
  };

  while (!forward.layer().empty() && !backward.layer().empty()) {
    // The waves have not touched yet, so the first state that they share is on a shortest path.
    run.prove_at_least(forward.depth() + backward.depth() + 1);
    const std::optional<Key> middle = forward.layer().size() <= backward.layer().size()
                                          ? forward.advance(met(backward))
                                          : backward.advance(met(forward));
    if (!middle) continue;
    auto moves = forward.reached().moves_to(*middle);
    const auto rest = backward.reached().moves_from(*middle);
    moves.insert(moves.end(), rest.begin(), rest.end());
    return moves;
  }
  return std::nullopt;
}

}  // namespace detail

template <StateSpace Space>
  requires Bidirectional<Space>
Result<typename Space::Move> bibfs(const Space& space, const typename Space::State& start,
                                   const Options& options = {},
                                   std::type_identity_t<Observer<Space>>* observer = nullptr) {
  detail::Monitor monitor(options);
  detail::SearchRun<Space> run(space, monitor, observer);
  return run.conduct(start, [&] { return detail::meet_in_the_middle(run, start); });
}

}  // namespace puzzlesolve
