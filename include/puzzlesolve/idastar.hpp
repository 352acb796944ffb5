// IDA*: depth-first searches under a rising bound on f. A shortest solution in little memory.
//
// Of several shortest solutions it returns the first in the order of `moves(s)`, whatever the
// heuristic or the number of threads.
#pragma once

#include "puzzlesolve/detail/depth_first.hpp"
#include "puzzlesolve/detail/ida_driver.hpp"
#include "puzzlesolve/detail/search_run.hpp"
#include "puzzlesolve/detail/tamed_heuristic.hpp"

namespace puzzlesolve {
namespace detail {

template <StateSpace Space>
std::vector<MoveOf<Space>> moves_along(const Space& space, StateOf<Space> state, const Path& path) {
  std::vector<MoveOf<Space>> moves;
  moves.reserve(path.size());
  for (const std::uint32_t index : path) {
    moves.push_back(space.moves(state)[index]);
    step(space, state, moves.back());
  }
  return moves;
}

/// `make_searcher` gives `DepthFirst` over the tree, or a tuned searcher that agrees with it.
template <StateSpace Space, Heuristic<Space> H, class Filter>
Result<MoveOf<Space>> iterative_deepening(const IdaTree<Space, H, Filter>& tree,
                                          const SearcherFactory& make_searcher, IdaSetup setup,
                                          Monitor& monitor) {
  SearchRun<Space> run(tree.space, monitor);
  return run.conduct(tree.start, [&]() -> MaybeMoves<Space> {
    if (tree.space.is_goal(tree.start)) return std::vector<MoveOf<Space>>();
    const Cost h = cost_of(tree.heuristic, tree.heuristic(tree.start));
    run.prove_at_least(h);
    setup.from.bound = std::max(setup.from.bound, tree.weighting.f(0, h));

    const bool may_cut = !tree.remembers_states && tree.observer == nullptr;
    IdaDriver driver(make_searcher, setup, may_cut, tree.weighting, monitor);
    const Stop stop = driver.run();
    SubtreeList& list = driver.list();
    Statistics& statistics = run.result.statistics;
    std::tie(statistics.generated, statistics.expanded) = list.generated_and_expanded();
    run.prove_at_least(tree.weighting.lower_bound(list.bound()));

    if (stop != Stop::none) throw Stopped{stop};
    if (list.verdict() == SubtreeList::Verdict::no_goal) return std::nullopt;
    return moves_along(tree.space, tree.start, list.take_goal());
  });
}

template <StateSpace Space, Heuristic<Space> H, class Filter>
SearcherFactory textbook_searchers(const IdaTree<Space, H, Filter>& tree, Monitor& monitor) {
  return [&] { return std::make_unique<DepthFirst<Space, H, Filter>>(tree, monitor); };
}

}  // namespace detail

/// A shortest solution, or with `options.weight` one at most that many times as long. The
/// heuristic must not overestimate.
template <StateSpace Space, Heuristic<Space> H>
Result<typename Space::Move> idastar(const Space& space, const typename Space::State& start,
                                     const H& heuristic, const Options& options = {},
                                     std::type_identity_t<Observer<Space>>* observer = nullptr) {
  detail::Monitor monitor(options);
  const detail::TamedHeuristic<H> tamed(heuristic, detail::distances);
  const detail::IdaTree<Space, detail::TamedHeuristic<H>> tree{
      .space = space,
      .start = start,
      .heuristic = tamed,
      .weighting = detail::Weighting(options.weight),
      .remembers_states = options.prune == Prune::duplicates,
      .observer = observer};
  return detail::iterative_deepening(tree, detail::textbook_searchers(tree, monitor),
                                     {.threads = std::max(options.threads, 1U)}, monitor);
}

}  // namespace puzzlesolve
