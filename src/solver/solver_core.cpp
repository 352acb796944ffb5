#include "solver/solver_core.hpp"

#include "solver/checkpoint.hpp"
#include "solver/remote.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

SolverCore::SolverCore(Resources::Settings settings, Cluster* cluster)
    : resources_(std::move(settings)) {
  if (cluster != nullptr && cluster->remote_threads() > 0)
    ranks_ = std::make_unique<OtherRanks>(*cluster);
}

SolverCore::~SolverCore() = default;

Solution SolverCore::solve(const Puzzle& puzzle, const Request& request, Watch watch,
                           unsigned first_level) {
  Budget budget = budget_for(request);
  return run_alone({puzzle,
                    request,
                    {.budget = budget, .resources = resources_, .watch = std::move(watch)},
                    {first_level}});
}

Solution SolverCore::solve_next(const Puzzle& puzzle, const Request& request) {
  if (!request.method.is_automatic() || request.checkpoint) return solve(puzzle, request);
  Solution solution = solve(puzzle, request, {}, levels_.level_for(puzzle));
  levels_.learn(puzzle, solution.last_stage);
  return solution;
}

DistanceCounts<SceneValues> SolverCore::explore(const Puzzle& puzzle, const Request& request,
                                                std::size_t samples, const SceneVisitor& visit) {
  Budget budget = budget_for(request);
  Context context{.budget = budget, .resources = resources_, .on_state = visit};
  const MemoryReservation footprint(budget.memory(), puzzle.planner().footprint());
  return puzzle.explore(samples, context);
}

void SolverCore::list_solutions(const Puzzle& puzzle, Request request, Watch watch,
                                const std::function<void(Solution)>& visit) {
  request.must_prove = true;
  Budget budget = budget_for(request);
  Task task{
      puzzle, request, {.budget = budget, .resources = resources_, .watch = std::move(watch)}};
  Solution proof = run_alone(task);
  proof.solved() ? task.list_solutions(proof, visit) : visit(std::move(proof));
}

Solution SolverCore::run_alone(Task task) {
  const std::unique_ptr<Checkpoint> checkpoint = Checkpoint::open(task.request, resources_);
  Solution solution = run(std::move(task), {checkpoint.get()});
  if (checkpoint) checkpoint->save(solution.status == Status::limit);
  return solution;
}

Solution SolverCore::solve(const Puzzle& puzzle, const Request& request, Budget& budget,
                           unsigned first_level) {
  return run({puzzle, request, {budget, resources_}, {first_level}}, {});
}

Solution SolverCore::run(Task task, const Place& place) {
  const Checkpoint::Key key{place.index, task.puzzle, task.from.level};
  std::optional<Solution> solution;
  if (Checkpoint* const checkpoint = place.checkpoint) {
    if (auto saved = checkpoint->find(key.index, task.puzzle);
        saved && saved->first_level == key.first_level) {
      const std::string& path = *task.request.checkpoint;
      if (!place.in_batch) {
        resources_.note(saved->solution
                            ? path + " holds the finished result"
                            : format_text("resuming from {} after {}", path,
                                          count_of(saved->point.position.generated, "node")));
      }
      task.from = saved->point;
      solution = std::move(saved->solution);
    }
    task.context.setup.position_seconds = task.request.checkpoint_seconds;
    task.save = [&key, checkpoint](const ResumePoint& point) { checkpoint->record(key, point); };
  }

  const bool is_new = !solution;
  task.ranks = ranks_.get();
  if (is_new) solution = place.remote ? ranks_->solve(task) : task.run();
  if ((!is_new || place.remote) && solution->solved()) task.recall_method(*solution);
  task.complete(*solution);
  if (place.checkpoint != nullptr && is_new && solution->stop == Stop::none &&
      until_stopped([&] { place.checkpoint->record(key, *solution); }) != Stop::none) {
    solution->notes.emplace_back(
        "the memory limit leaves no room for this result in the checkpoint");
  }
  return std::move(*solution);
}

}  // namespace puzzlesolve
