#include "solver/task.hpp"

#include <stdexcept>

#include "model/algorithms.hpp"
#include "solver/remote.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

/// What a solution still needs once it is found: its replay, its estimates, and the caller's time.
double seconds_to_finish(const Request& request, std::size_t moves) {
  return static_cast<double>(moves) *
         ((request.wants_estimates ? 50e-9 : 12e-9) + request.seconds_per_move);
}

Plan plan_of(const Task& task, unsigned first_level) {
  const Request& request = task.request;
  return request.method.is_automatic()
             ? task.puzzle.automatic_plan(request, first_level, task.context)
             : task.puzzle.named_plan(request.method);
}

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
    if (task.request.checkpoint && task.save && stage.method.algorithm->deepens &&
        !engine->can_resume()) {
      solution.notes.emplace_back(
          "a search with a table of seen states is saved only when it ends; see --prune");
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
  }
}

/// A quick solution comes first, so that a limit never leaves the caller with none.
Solution approximate(Task& task, const std::vector<Stage>& stages) {
  const Stopwatch clock;
  Budget& budget = task.context.budget;
  const std::unique_ptr<Approximator> approximator = task.puzzle.approximator(task.context);
  Solution solution;
  const Stop stop = until_stopped(
      [&] { budget.set_aside(seconds_to_finish(task.request, approximator->find_any())); });
  if (stop != Stop::none) {
    solution.algorithm = "staged";
    solution.statistics = approximator->counts();
    solution.give_up(stop);
  } else {
    if (!stages.empty()) {
      const Task brief{.puzzle = task.puzzle,
                       .request = task.request,
                       .context = task.context,
                       .ranks = task.ranks};
      const std::uint64_t used = std::min(approximator->counts().generated, budget.limits().nodes);
      solution = budget.within({.nodes = budget.limits().nodes - used},
                               [&] { return run_stages(brief, stages); });
      // A batch must not climb to a level that a brief try would not pay for.
      solution.last_stage = {};
      if (solution.solved()) return solution;
    }
    solution.lower_bound = std::max(solution.lower_bound, task.puzzle.lower_bound());
    approximator->shorten(task.request, solution);
  }
  solution.statistics.seconds = clock.seconds() - solution.setup_seconds;
  solution.statistics.peak_bytes = budget.memory().peak();
  return solution;
}

void replay(const Puzzle& puzzle, const std::vector<MoveCode>& moves, const Budget& budget) {
  const std::unique_ptr<Playback> playback = puzzle.playback();
  for (const MoveCode& move : moves) {
    if ((&move - moves.data()) % 65536 == 65535) budget.check();
    if (const auto fault = playback->play(move))
      throw std::logic_error("the search returned an illegal move: " + *fault);
  }
  if (!playback->at_goal()) throw std::logic_error("the search's moves do not reach the goal");
}

/// The method whose heuristic led to the solution, or else plain Manhattan.
Method method_behind(const Task& task, const Solution& solution) {
  for (const Stage& stage : plan_of(task, solution.last_stage.level).stages) {
    if (!stage.method.algorithm->uses_heuristic ||
        stage.method.heuristic->name == solution.heuristic)
      return stage.method;
  }
  return {&algorithms::greedy};
}

}  // namespace

Solution Task::run() {
  Solution solution;
  if (auto reason = puzzle.solvability().why_not()) {
    solution.status = Status::unsolvable;
    solution.reason = std::move(*reason);
    solution.algorithm = "precheck";
    return solution;
  }
  const Stop stop = until_stopped([&] {
    const MemoryReservation footprint(context.budget.memory(), puzzle.footprint());
    const Plan plan = plan_of(*this, from.level);
    if (plan.refusal.empty()) {
      solution =
          plan.approximates ? approximate(*this, plan.stages) : run_stages(*this, plan.stages);
    } else {
      solution.give_up(Stop::memory);
      solution.reason = plan.refusal;
      solution.algorithm = "precheck";
    }
    solution.notes.insert(solution.notes.end(), plan.notes.begin(), plan.notes.end());
  });
  if (stop != Stop::none) {
    solution.give_up(stop);
    solution.algorithm = request.method.algorithm->name;
  }
  // A search that was stopped early, or had a weak heuristic, may know less than this.
  if (solution.status == Status::limit)
    solution.lower_bound = std::max(solution.lower_bound, puzzle.lower_bound());
  return solution;
}

void Task::complete(Solution& solution) {
  if (!solution.solved()) return;
  // A search that its limit ends has no time left, but a short solution should still get out.
  constexpr double grace_seconds = 0.06;
  Budget& budget = context.budget;
  budget.set_aside(0);
  const Stop stop = until_stopped([&] {
    const std::size_t length = solution.moves.size();
    if (seconds_to_finish(request, length) > std::max(budget.seconds_left(), 0.0) + grace_seconds)
      throw Stopped{Stop::time};
    const MemoryReservation held(
        context.resources.memory,
        solution.bytes() + (request.wants_estimates ? length * sizeof(Cost) : 0));
    Budget unhurried({.cancel = solution.stop == Stop::cancelled ? nullptr : request.cancel},
                     &context.resources.memory);
    replay(puzzle, solution.moves, unhurried);
    if (!request.wants_estimates) return;
    Context own{unhurried, context.resources};
    solution.estimates =
        puzzle.engine(method_behind(*this, solution), own)->estimates(solution.moves, unhurried);
  });
  if (stop != Stop::none) {
    solution.notes.push_back(fmt::format(
        "a solution of {} was found, but could not be checked and written within the limits",
        count_of(solution.moves.size(), "move")));
    solution.give_up(stop);
  }
  solution.seconds_left =
      (solution.stop == Stop::cancelled ? 0 : std::max(budget.seconds_left(), 0.0)) + grace_seconds;
}

}  // namespace puzzlesolve
