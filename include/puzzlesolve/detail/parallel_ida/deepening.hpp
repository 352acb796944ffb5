// IDA*'s loop over bounds for large searches. A scheduler cuts each iteration into subtrees.
#pragma once

#include "puzzlesolve/detail/parallel_ida/scheduler.hpp"
#include "puzzlesolve/detail/search.hpp"
#include "puzzlesolve/detail/storage/search_path.hpp"

namespace puzzlesolve::detail {

/// Once all lower bounds are refuted, this may give a solution within the bound that was found
/// otherwise.
template <class Space>
using SolutionWithin = std::function<MaybeMoves<Space>(Cost bound)>;

/// It returns nothing if the iteration needs more than `nodes`.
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

/// With unequal costs nearly every node has an f of its own. So the bound jumps, such that each
/// iteration has two to eight times the nodes of the last (Helmert, Lattimore, Lelis, Orseau and
/// Sturtevant, 2019). One that would have more is cut short, and the jump is halved. A jump may
/// pass the optimum, so a goal ends the search only once all lower bounds are refuted.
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

/// It guesses the size of the next iteration from the growth of the last two.
class IterationGrowth {
 public:
  explicit IterationGrowth(std::uint64_t generated) : generated_(generated) {}

  void end_iteration(std::uint64_t generated) {
    before_last_ = last_;
    last_ = static_cast<double>(generated - std::exchange(generated_, generated));
  }

  /// A goal may lie early in an iteration, so one that is only somewhat too large is worth a try.
  [[nodiscard]] bool outgrows(std::uint64_t node_limit) const {
    constexpr double tolerated_excess = 6;
    constexpr double fewest_telling_nodes = 1000;
    const auto left = static_cast<double>(node_limit - std::min(node_limit, generated_));
    return before_last_ >= fewest_telling_nodes &&
           last_ * last_ / before_last_ > tolerated_excess * left;
  }

 private:
  std::uint64_t generated_;
  double last_ = 0;
  double before_last_ = 0;
};

template <StateSpace Space, Heuristic<Space> H, class Filter>
MaybeMoves<Space> deepen_in_subtrees(Search<Space>& search, const IdaTree<Space, H, Filter>& tree,
                                     const SearcherFactory& searchers, const IdaSetup& setup,
                                     const SolutionWithin<Space>& solution_within) {
  if (tree.space.is_goal(tree.start)) return std::vector<MoveOf<Space>>();
  if constexpr (HasCosts<Space>)
    return budgeted_deepening(search, tree, searchers, setup, solution_within);
  Scheduler scheduler(searchers, setup, tree.may_be_cut(), tree.weighting, search.budget,
                      search.result.statistics);

  IterationGrowth growth(setup.from.generated);
  for (Cost bound = std::max(tree.f_of_start(), setup.from.bound);;) {
    search.prove_at_least(tree.weighting.lower_bound(bound));
    if (auto known = solution_within ? solution_within(bound) : std::nullopt) return known;
    if (setup.gives_up_early && growth.outgrows(search.budget.limits().nodes))
      throw Stopped{Stop::nodes};
    const Iteration iteration = scheduler.search(bound);
    growth.end_iteration(search.result.statistics.generated);
    if (iteration.to_goal) return tree.moves_along(*iteration.to_goal);
    if (iteration.next_bound == no_bound) return std::nullopt;
    bound = tree.weighting.raised_to(iteration.next_bound);
  }
}

}  // namespace puzzlesolve::detail
