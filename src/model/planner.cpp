#include "model/planner.hpp"

#include "model/algorithms.hpp"

namespace puzzlesolve {

std::vector<Stage> stages_that_repay_tables(std::span<const Level> levels, unsigned first,
                                            double most_cost) {
  first = std::min(first, static_cast<unsigned>(levels.size()) - 1);
  while (first > 0 && !levels[first].cost_of_tables) --first;
  std::vector<Stage> stages;
  for (std::optional level = first; level;) {
    std::optional<unsigned> next;
    double cost = most_cost;
    for (unsigned higher = *level + 1; higher < levels.size(); ++higher) {
      const std::optional<double> of_tables = levels[higher].cost_of_tables;
      if (!of_tables || *of_tables > cost) continue;
      next = higher;
      cost = *of_tables;
    }
    const Level& current = levels[*level];
    const std::uint64_t nodes =
        std::isinf(cost) ? unlimited : static_cast<std::uint64_t>(cost / current.cost_per_node) + 1;
    stages.push_back({current.method, nodes, *level});
    level = next;
  }
  return stages;
}

Plan Planner::plan(const Request& /*request*/, unsigned /*first_level*/,
                   const Context& context) const {
  // A walk down an exact heuristic has no tree to show.
  const bool shows_nothing = usual_.algorithm == &algorithms::descent && context.watch;
  return plan_of_one(shows_nothing ? Method{&algorithms::bibfs} : usual_);
}

}  // namespace puzzlesolve
