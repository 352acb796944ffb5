// IDA*: depth-first searches under a rising bound on f. A shortest solution in little memory.
//
// Of several shortest solutions it returns the first in the order of `moves(s)`, whatever the
// heuristic or the number of threads.
#pragma once

#include "puzzlesolve/detail/clamped_heuristic.hpp"
#include "puzzlesolve/detail/parallel_ida/budgeted_deepening.hpp"
#include "puzzlesolve/detail/parallel_ida/path_searcher.hpp"
#include "puzzlesolve/detail/parallel_ida/scheduler.hpp"
#include "puzzlesolve/detail/search.hpp"

namespace puzzlesolve {
namespace detail {

/// The depth-first step, below the last node of `path`. The path is a stack, so depth costs no
/// recursion. Returns true with the path at a goal; otherwise `next_bound` is the least f cut off.
template <class SearchStack>
bool depth_first(SearchStack& path, Cost bound, Cost& next_bound) {
  do {
    while (const auto child = path.next_child()) {
      if (child->f > bound) {
        next_bound = std::min(next_bound, child->f);
        continue;
      }
      path.push(*child);
      if (path.at_goal()) return true;
      path.expand(*child);
    }
  } while (path.pop());
  return false;
}

/// The loop over bounds. The scheduler cuts each iteration into subtrees, and each of those gets
/// `depth_first`, or a tuned searcher that agrees with it.
template <StateSpace Space, Heuristic<Space> H, class Filter>
MaybeMoves<Space> iterative_deepening(Search<Space>& search, const IdaTree<Space, H, Filter>& tree,
                                      const SearcherFactory& searchers, const IdaSetup& setup,
                                      const SolutionWithin<Space>& solution_within = nullptr) {
  if (tree.space.is_goal(tree.start)) return std::vector<MoveOf<Space>>();
  if constexpr (HasCosts<Space>)
    return budgeted_deepening(search, tree, searchers, setup, solution_within);
  Scheduler scheduler(searchers, setup, tree.may_be_cut(), tree.weighting, search.budget,
                      search.result.statistics);

  for (Cost bound = std::max(tree.f_of_start(), setup.from.bound);;) {
    search.prove_at_least(tree.weighting.lower_bound(bound));
    if (auto known = solution_within ? solution_within(bound) : std::nullopt) return known;
    const Iteration iteration = scheduler.search(bound);
    if (iteration.to_goal) return tree.moves_along(*iteration.to_goal);
    if (iteration.next_bound == no_bound) return std::nullopt;
    bound = tree.weighting.next_bound(iteration.next_bound);
  }
}

}  // namespace detail

/// A cheapest solution, or with `options.weight` one that costs at most that many times as much.
/// The heuristic must not overestimate.
template <StateSpace Space, Heuristic<Space> H>
Result<typename Space::Move> idastar(const Space& space, const typename Space::State& start,
                                     const H& heuristic, const Options& options = {},
                                     std::type_identity_t<Observer<Space>>* observer = nullptr) {
  detail::Budget budget(options);
  detail::Search<Space> search(space, budget);
  const detail::ClampedHeuristic<H> clamped(heuristic, detail::distances);
  const detail::IdaTree<Space, detail::ClampedHeuristic<H>> tree{
      .space = space,
      .start = start,
      .heuristic = clamped,
      .weighting = detail::Weighting(options.weight),
      .remembers_states = options.prune == Prune::duplicates,
      .observer = observer};
  return search.run(start, [&] {
    return detail::iterative_deepening(search, tree,
                                       [&] { return detail::path_searcher(tree, budget); },
                                       {.threads = std::max(options.threads, 1U)});
  });
}

}  // namespace puzzlesolve
