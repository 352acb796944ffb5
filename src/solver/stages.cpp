// Runs a Plan's stages in turn, each from the bound that the last has proved.
#include "solver/remote.hpp"
#include "solver/task.hpp"

namespace puzzlesolve {
namespace {

/// The time to make the engine is kept apart from the search's.
Solution run_stage(const Task& task, const Stage& stage, const detail::IdaPosition& from) {
  Context context = task.context;
  context.setup.from = from;
  if (task.save) context.setup.on_position = [&](const auto& at) { task.save({stage.level, at}); };
  std::atomic<std::uint64_t> remote_nodes = 0;
  if (task.ranks != nullptr)
    task.ranks->lend(task.puzzle, stage.method, context.setup, remote_nodes);

  const Stopwatch clock;
  std::unique_ptr<Engine> engine;
  const Stop stop = until_stopped([&] { engine = task.puzzle.engine(stage.method, context); });
  const double setup_seconds = clock.seconds();
  Solution solution;
  if (engine) {
    solution =
        context.budget.within({.nodes = stage.node_budget}, [&] { return engine->solve(context); });
    solution.is_saved = task.request.checkpoint && task.save && engine->can_resume();
    if (task.request.checkpoint && task.save && stage.method.algorithm->deepens &&
        !solution.is_saved) {
      solution.notes.emplace_back(
          task.puzzle.has_costs()
              ? "a search with costs is saved only when it ends"
              : "a search with a table of seen states is saved only when it ends; see --prune");
    }
  } else {
    // What earlier stages or runs have proved still stands.
    solution.algorithm = stage.method.algorithm->name;
    solution.lower_bound = detail::Weighting(stage.method.weight).lower_bound(from.bound);
    solution.statistics = {from.expanded, from.generated};
    solution.give_up(stop);
  }
  solution.setup_seconds = setup_seconds;
  solution.remote_nodes = remote_nodes;
  return solution;
}

/// The start of an iteration, with the counts so far.
detail::IdaPosition afresh(Cost bound, std::uint64_t generated, std::uint64_t expanded) {
  return {.bound = bound,
          .generated = generated,
          .expanded = expanded,
          .generated_before_bound = generated};
}

}  // namespace

Solution run_stages(const Task& task, const std::vector<Stage>& stages) {
  detail::IdaPosition from = task.from.position;
  // A path names a node only in the tree of its own level.
  if (stages.front().level != task.from.level)
    from = afresh(from.bound, from.generated, from.expanded);
  Solution earlier;
  for (auto stage = stages.begin();; ++stage) {
    // A checkpoint from a plan with other budgets stays on its level, or an iteration's work would
    // be lost.
    const bool stays = !from.next_node.empty() && from.generated > stage->node_budget;
    Solution solution =
        run_stage(task, stays ? Stage{stage->method, unlimited, stage->level} : *stage, from);
    const Statistics& counts = solution.statistics;
    const bool is_last = stays || stage + 1 == stages.end();
    solution.setup_seconds += earlier.setup_seconds;
    solution.statistics.seconds += earlier.statistics.seconds;
    solution.remote_nodes += earlier.remote_nodes;
    solution.last_stage = {stage->level, counts.generated, (is_last ? stage : stage + 1)->level,
                           stage->node_budget};

    if (is_last) return solution;
    if (solution.stop == Stop::nodes && stage->node_budget < task.context.budget.limits().nodes) {
      from = afresh(solution.lower_bound, counts.generated, counts.expanded);
    } else if (solution.stop == Stop::memory && !stage->method.algorithm->deepens) {
      from.bound = std::max(from.bound, solution.lower_bound);
    } else {
      return solution;
    }
    earlier = std::move(solution);
    if (task.on_climb) task.on_climb((stage + 1)->level);
  }
}

}  // namespace puzzlesolve
