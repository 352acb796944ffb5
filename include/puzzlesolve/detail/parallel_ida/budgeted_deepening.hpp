// IDA*'s loop over bounds for moves of unequal cost, where nearly every node has an f of its own.
//
// After Helmert, Lattimore, Lelis, Orseau and Sturtevant (2019): the bound jumps so that each
// iteration has two to eight times the nodes of the last. One that would have more is cut short,
// and the jump halved. A jump may pass the optimum, so a goal ends the search only once all lower
// bounds are refuted.
#pragma once

#include "puzzlesolve/detail/parallel_ida/scheduler.hpp"
#include "puzzlesolve/detail/search.hpp"
#include "puzzlesolve/detail/storage/search_path.hpp"

namespace puzzlesolve::detail {

/// Asked once all lower bounds are refuted: a solution within this one, found in some other way.
template <class Space>
using SolutionWithin = std::function<MaybeMoves<Space>(Cost bound)>;

/// Nothing if the iteration needs more than `nodes`.
template <StateSpace Space, Heuristic<Space> H, class Filter>
std::optional<Iteration> try_bound(Search<Space>& search, const IdaTree<Space, H, Filter>& tree,
                                   const SearcherFactory& searchers, const IdaSetup& setup,
                                   std::uint64_t nodes) {
  Statistics& counts = search.result.statistics;
  const std::uint64_t ceiling = counts.generated + std::min(nodes, unlimited - counts.generated);
  std::optional<Iteration> iteration;
  const Stop stop = until_stopped([&] {
    iteration = search.budget.within({.nodes = ceiling}, [&] {
      return Scheduler(searchers, setup, tree.may_be_cut(), tree.weighting, search.budget, counts)
          .search(setup.from.bound);
    });
  });
  if (!iteration && (stop != Stop::nodes || ceiling >= search.budget.limits().nodes))
    throw Stopped{stop};
  return iteration;
}

template <StateSpace Space, Heuristic<Space> H, class Filter>
MaybeMoves<Space> budgeted_deepening(Search<Space>& search, const IdaTree<Space, H, Filter>& tree,
                                     const SearcherFactory& searchers, IdaSetup setup,
                                     const SolutionWithin<Space>& solution_within) {
  const Weighting weighting = tree.weighting;
  setup.on_position = nullptr;  // a position could not hold the best solution
  Statistics& counts = search.result.statistics;
  counts = {setup.from.expanded, setup.from.generated};

  MaybeMoves<Space> best;
  Cost best_f = no_bound;
  Cost unrefuted = std::max(tree.f_of_start(), setup.from.bound);
  std::uint64_t usual_nodes = 100;
  for (Cost jump = 0; unrefuted < best_f;) {
    search.prove_at_least(weighting.lower_bound(unrefuted));
    if (auto known = solution_within ? solution_within(unrefuted) : std::nullopt) return known;
    jump = std::min(jump, best_f - 1 - unrefuted);
    const std::uint64_t before = counts.generated;
    setup.from = {.bound = unrefuted + jump,
                  .generated = before,
                  .expanded = counts.expanded,
                  .generated_before_bound = before,
                  .previous_iteration = usual_nodes};
    setup.bound_step = 2 + 2 * static_cast<double>(jump);
    const auto iteration =
        try_bound(search, tree, searchers, setup, jump == 0 ? unlimited : 8 * usual_nodes);
    if (!iteration) {
      jump /= 2;
    } else if (iteration->to_goal) {
      if (best) jump /= 2;
      best = tree.moves_along(*iteration->to_goal);
      best_f = weighting.f(path_cost(tree.space, tree.start, *best), 0);
    } else {
      unrefuted = iteration->next_bound;
      const std::uint64_t nodes = counts.generated - before;
      if (nodes < 2 * usual_nodes) jump = 2 * jump + 1;
      usual_nodes = std::max(usual_nodes, nodes);
    }
  }
  if (best) search.prove_at_least(weighting.lower_bound(best_f));
  return best;
}

}  // namespace puzzlesolve::detail
