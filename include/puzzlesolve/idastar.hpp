// IDA* (Korf, 1985) searches depth-first, and turns back wherever f = g + h is over a bound. If
// that meets no goal, it raises the bound to the lowest f that it turned back at, and begins again.
// It finds a cheapest solution as A* does, but remembers only the path that it is on.
//
// Of several shortest solutions it returns the first in the order of `moves(s)`, whatever the
// heuristic or the number of threads.
#pragma once

#include "puzzlesolve/detail/clamped_heuristic.hpp"
#include "puzzlesolve/detail/parallel_ida/deepening.hpp"
#include "puzzlesolve/detail/parallel_ida/path_searcher.hpp"
#include "puzzlesolve/detail/plain_or_tuned.hpp"

namespace puzzlesolve {
namespace detail {

/// It searches below the last node of the path, on which each node's parent is the one before it.
/// It returns true with the path at a goal. Otherwise it lowers `next_bound` to the least f that it
/// cut off.
template <StateSpace Space, Heuristic<Space> H, class Filter>
// NOLINTNEXTLINE(misc-no-recursion)
bool depth_first(Search<Space>& search, SearchPath<Space, H, Filter>& path, Cost bound,
                 Cost& next_bound) {
  // On a very long path a loop does the same, since a recursion would overflow the stack.
  if (path.depth() == deepest_recursion)
    return depth_first_by_loop(search, path, bound, next_bound);
  const Space& space = search.space;
  const H& heuristic = path.tree().heuristic;
  search.count_expanded();

  while (const std::optional<MoveOf<Space>> move = path.next_move()) {
    const Cost g = path.g() + move_cost(space, path.state(), *move);
    if (path.prunes(*move, g)) continue;  // For example, the move leads back to the parent.
    StateOf<Space> child = space.apply(path.state(), *move);
    const Estimate estimate = estimate_of(heuristic, child, path.state(), path.estimate(), *move);
    search.count_generated_below(path, *move, estimate.h);

    const Cost f = path.tree().weighting.f(g, estimate.h);
    if (f > bound) {
      next_bound = std::min(next_bound, f);
      continue;
    }
    path.push(std::move(child));
    if (space.is_goal(path.state())) return true;
    path.expand(*move, g, estimate);
    if (depth_first(search, path, bound, next_bound)) return true;
    path.pop();
  }
  return false;
}

/// It returns the moves to a goal, or nothing if no goal can be reached. The `tree` holds the
/// space, the start and the heuristic. The calls of `search` only count the work and keep the
/// limits.
template <StateSpace Space, Heuristic<Space> H, class Filter>
MaybeMoves<Space> iterative_deepening(Search<Space>& search,
                                      const IdaTree<Space, H, Filter>& tree) {
  if (tree.space.is_goal(tree.start)) return std::vector<MoveOf<Space>>();
  SearchPath path(tree, search.budget);

  for (Cost bound = tree.f_of_start();;) {
    search.prove_at_least(tree.weighting.lower_bound(bound));
    path.begin_at_start(bound);
    Cost next_bound = no_bound;
    if (depth_first(search, path, bound, next_bound)) return tree.moves_along(path.indexes());
    if (next_bound == no_bound) return std::nullopt;  // Nothing was cut off, so it has seen all.
    bound = tree.weighting.next_bound(next_bound);
  }
}

/// It runs the search above. If that grows large, one with the same moves and counts takes over,
/// which shares out subtrees among threads. With costs the bound must rise in larger steps than
/// above.
template <StateSpace Space, Heuristic<Space> H, class Filter>
MaybeMoves<Space> run_idastar(Search<Space>& search, const IdaTree<Space, H, Filter>& tree,
                              const SearcherFactory& searchers, const IdaSetup& setup,
                              const SolutionWithin<Space>& solution_within = nullptr) {
  const auto tuned = [&] {
    return deepen_in_subtrees(search, tree, searchers, setup, solution_within);
  };
  if constexpr (!HasCosts<Space>) {
    if (setup.is_plain() && !solution_within)
      return plain_or_tuned(
          search, while_small, [&] { return iterative_deepening(search, tree); }, tuned);
  }
  return tuned();
}

}  // namespace detail

/// It finds a cheapest solution, or with `options.weight` one that costs at most that many times as
/// much. The heuristic must not overestimate.
template <StateSpace Space, Heuristic<Space> H>
Result<typename Space::Move> idastar(const Space& space, const typename Space::State& start,
                                     const H& heuristic, const Options& options = {},
                                     std::type_identity_t<Observer<Space>>* observer = nullptr) {
  const detail::ClampedHeuristic<H> clamped(heuristic, detail::distances);
  const detail::IdaTree<Space, detail::ClampedHeuristic<H>> tree{
      .space = space,
      .start = start,
      .heuristic = clamped,
      .weighting = detail::Weighting(options.weight),
      .remembers_states = options.prune == Prune::duplicates,
      .observer = observer};
  return detail::run_search(space, start, options, observer, [&](auto& search) {
    return detail::run_idastar(search, tree,
                               [&] { return detail::path_searcher(tree, search.budget); },
                               {.threads = std::max(options.threads, 1U)});
  });
}

}  // namespace puzzlesolve
