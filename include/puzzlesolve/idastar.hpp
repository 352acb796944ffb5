// IDA* (Korf, 1985) searches depth-first, and turns back wherever f = g + h is over a bound. If
// that meets no goal, it raises the bound to the lowest f that it turned back at, and begins again.
// It finds a cheapest solution as A* does, but needs to remember only its path. Unless
// `Prune::parent` says otherwise, it also keeps a bounded table of the states that it has seen.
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

/// The path runs from the start to the current node, and this searches below that node. It returns
/// true with the path at a goal. Otherwise it lowers `least_cut_off` to the lowest f at which it
/// turned back. A `Filter` lets a puzzle rule out needless moves.
template <StateSpace Space, Heuristic<Space> H, class Filter>
// NOLINTNEXTLINE(misc-no-recursion)
bool depth_first(Search<Space>& search, SearchPath<Space, H, Filter>& path, Cost bound,
                 Cost& least_cut_off) {
  // On a very long path a loop does the same, since a recursion would overflow the stack.
  if (path.depth() == deepest_recursion)
    return depth_first_by_loop(search, path, bound, least_cut_off);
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
      least_cut_off = std::min(least_cut_off, f);
      continue;
    }
    path.push(std::move(child));
    if (space.is_goal(path.state())) return true;
    path.list_moves(*move, g, estimate);  // It notes the child's g and h, and readies `next_move`.
    if (depth_first(search, path, bound, least_cut_off)) return true;
    path.pop();
  }
  return false;
}

/// It returns the moves to a goal, or nothing if no goal can be reached. The `tree` holds the
/// space, the start and the heuristic. You can skip every call of `search` on a first reading, here
/// and above.
template <StateSpace Space, Heuristic<Space> H, class Filter>
MaybeMoves<Space> iterative_deepening(Search<Space>& search,
                                      const IdaTree<Space, H, Filter>& tree) {
  if (tree.space.is_goal(tree.start)) return std::vector<MoveOf<Space>>();
  SearchPath path(tree, search.budget);

  for (Cost bound = tree.f_of_start();;) {
    search.prove_at_least(tree.weighting.lower_bound(bound));
    path.begin_at_start(bound);
    Cost least_cut_off = no_bound;
    if (depth_first(search, path, bound, least_cut_off)) return tree.moves_along(path.indexes());
    if (least_cut_off == no_bound) return std::nullopt;  // Nothing was cut off, so it has seen all.
    bound = tree.weighting.raised_to(least_cut_off);     // Without a weight it is just that f.
  }
}

/// The algorithm ends above. This runs it, and lets a form with the same moves and counts take over
/// if it grows large. That form can use threads, unless it keeps a table of seen states. It runs
/// from the start where moves have costs, since it then raises the bound in larger steps.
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
