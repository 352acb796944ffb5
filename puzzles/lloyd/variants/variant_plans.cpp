#include <set>

#include "model/algorithms.hpp"
#include "puzzles/lloyd/exact/plans.hpp"
#include "puzzles/lloyd/variants/open_goal.hpp"
#include "puzzles/lloyd/variants/variant_estimate.hpp"
#include "puzzles/lloyd/variants/variants.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// The nodes to spend before the tables; unlimited if they do not fit.
std::uint64_t nodes_before_tables(const Board& board, const Request& request,
                                  const Context& context) {
  if (!has_variant_tables(board)) return unlimited;
  double seconds = board.shape.cells() > 12 ? 0.1 : 0.02;
  double bytes = 20e6;
  if (board.multi_tile) {
    auto& store = context.resources.kept<TableStore>();
    std::set<Partition> missing;
    for (const MultiTileView& view : multi_tile_views(board.shape, find_blank(board.goal))) {
      if (!store.in_memory(view.partition)) missing.insert(view.partition);
    }
    seconds = bytes = 0;
    for (const Partition& partition : missing) {
      const auto size = static_cast<double>(MultiTileTable::estimate_bytes(partition));
      seconds += size * (store.was_cached(partition) ? 0.1e-9 : 20e-9);
      bytes += size;
    }
  }
  const bool fits = seconds <= std::min(context.budget.limits().seconds,
                                        request.within_seconds.value_or(INFINITY) / 2) &&
                    bytes <= static_cast<double>(context.resources.memory.available());
  // Fixed, so that the counts are the same on every run: a search that is not over by then is a
  // long one.
  return !fits ? unlimited : board.shape.cells() <= 9 ? 20'000 : 300'000;
}

}  // namespace

Plan automatic_variant_plan(const Board& board, const Request& request, unsigned first_level,
                            const Context& context) {
  const Board searched = with_unnamed_alike(board);
  const int cells = board.shape.cells();
  const bool has_beam = !board.shape.is_line() && cells > 4;
  const bool brief = has_beam && !request.must_prove && !always_proved(searched);
  Plan plan;
  if (brief || (has_beam && request.within_seconds))
    plan.approximation = Plan::Approximation::first;

  const std::uint64_t effort = 30'000'000 / (cells + 60);
  if (brief || board.shape.is_line() || suits_astar(searched)) {
    plan.stages.push_back({{&algorithms::astar}, brief ? effort : unlimited});
    if (brief) return plan;
  }
  const std::uint64_t nodes = nodes_before_tables(board, request, context);
  const Prune prune = request.method.prune.value_or(Prune::duplicates);
  if (first_level == 0 || nodes == unlimited)
    plan.stages.push_back({{&algorithms::idastar, &heuristics::manhattan, prune}, nodes});
  if (nodes != unlimited)
    plan.stages.push_back({{&algorithms::idastar, &heuristics::small_tables, prune}, unlimited, 1});
  return plan;
}

Plan named_variant_plan(const Board& board, Method method) {
  Plan plan;
  if (!board.open.empty() &&
      (method.algorithm == &algorithms::bibfs || method.algorithm == &algorithms::bae)) {
    const Algorithm* const one_way = method.algorithm->uses_heuristic
                                         ? static_cast<const Algorithm*>(&algorithms::astar)
                                         : &algorithms::bfs;
    plan.notes.push_back(
        format_text("{} needs a single goal, so {} ran", method.algorithm->name, one_way->name));
    method.algorithm = one_way;
  }
  const bool lacks_tables = heuristics::uses_tables(method.heuristic) && !has_variant_tables(board);
  if (lacks_tables || method.heuristic == &heuristics::linear ||
      method.heuristic == &heuristics::assignment) {
    if (method.algorithm->uses_heuristic) {
      plan.notes.push_back(
          lacks_tables
              ? "pdb here needs a whole goal, distinct tiles that cost at most 500, one blank, and "
                "6 to 16 cells in two rows or more, so manhattan ran"
              : format_text("{} needs a whole goal and single moves that cost 1, so manhattan ran",
                            method.heuristic->name));
    }
    method.heuristic = &heuristics::manhattan;
  }
  plan.stages = {{method}};
  return plan;
}

}  // namespace puzzlesolve::lloyd
