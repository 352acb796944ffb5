#include "solver/request_draft.hpp"

#include <algorithm>

#include "model/algorithms.hpp"
#include "support/errors.hpp"

namespace puzzlesolve {
namespace {

class StoppedSource : public PuzzleSource {
 public:
  StoppedSource(std::string_view id, Stop stop)
      : job_({.id = std::string(id),
              .error = format_text("{} while the puzzle was being read", describe(stop)),
              .stop = stop}) {}

  void open(const Opening& /*opening*/) override {}
  PendingJob next(const Budget& /*budget*/) override {
    if (!job_) return nullptr;
    return [job = *std::exchange(job_, std::nullopt)] { return job; };
  }

 private:
  std::optional<Job> job_;
};

Method method_of(const RequestDraft& draft, const Algorithm* algorithm,
                 const HeuristicKind* heuristic) {
  Method method = draft.request.method;
  method.algorithm = algorithm;
  method.heuristic = draft.source->chosen_heuristic(heuristic);
  return method;
}

void settle_method(RequestDraft& draft) {
  Method& method = draft.request.method;
  const Algorithm* algorithm =
      draft.algorithms.empty() ? &algorithms::automatic : draft.algorithms[0];
  const bool names_heuristic = !draft.heuristics.empty();
  if (method.prune && !algorithm->prunes)
    draft.notes.push_back(format_text("--prune has no effect on {}", algorithm->name));
  // A heuristic or a weight asks for an algorithm that uses it.
  if (algorithm == &algorithms::automatic && (names_heuristic || method.weight > 1)) {
    algorithm = method.weight == 1 && method.callers_heuristic == nullptr &&
                        draft.kind->informed_algorithm != nullptr
                    ? draft.kind->informed_algorithm
                    : &algorithms::astar;
    if (!method.prune) method.prune = Prune::duplicates;
  }
  if (names_heuristic && !algorithm->uses_heuristic)
    draft.notes.push_back(
        format_text("--h has no effect on {}, which uses no heuristic", algorithm->name));
  method = method_of(draft, algorithm, names_heuristic ? draft.heuristics[0] : method.heuristic);

  if (draft.checkpoint_seconds && !draft.request.checkpoint)
    throw InputError("--checkpoint-every needs --checkpoint FILE");
  draft.request.checkpoint_seconds =
      draft.checkpoint_seconds.value_or(draft.request.checkpoint_seconds);
  for (std::string& note : validate(draft.request, draft.source->has_costs()))
    draft.notes.push_back(std::move(note));
}

void settle_compared_methods(RequestDraft& draft) {
  if (draft.algorithms.empty())
    draft.algorithms = {&algorithms::bfs, &algorithms::astar, &algorithms::idastar};
  if (draft.weights.empty()) draft.weights = {1};
  if (draft.heuristics.empty()) draft.heuristics = {&heuristics::hamming, &heuristics::manhattan};
  for (const Algorithm* algorithm : draft.algorithms) {
    if (algorithm->uses_heuristic && !algorithm->takes_weight &&
        std::ranges::max(draft.weights) > 1)
      draft.notes.push_back(format_text("--weight has no effect on {}", algorithm->name));
    for (const HeuristicKind* heuristic : draft.heuristics) {
      for (const double weight : draft.weights) {
        draft.methods.emplace_back(method_of(draft, algorithm, heuristic)).weight =
            algorithm->takes_weight ? weight : 1;
        if (!algorithm->takes_weight) break;
      }
      if (!algorithm->uses_heuristic) break;
    }
  }
}

}  // namespace

void open_source(RequestDraft& draft, SolverCore& solver, unsigned action,
                 const std::vector<std::string>& operands, const Budget& waiting,
                 std::function<void(std::string_view)> note) {
  Request& request = draft.request;
  draft.preparation = std::make_unique<Budget>(
      Options{.limits = request.limits, .cancel = request.cancel}, &solver.resources().memory);
  const bool names_algorithm = !request.method.is_automatic() || !draft.methods.empty();
  const Stop stop = until_stopped([&] {
    draft.source->open({*draft.kind, action, operands, waiting, *draft.preparation,
                        solver.resources(), std::move(note), draft.notation, names_algorithm});
  });
  if (stop != Stop::none) draft.source = std::make_unique<StoppedSource>(draft.kind->name, stop);
  if (draft.preparation->memory().peak() > 0 && !draft.source->is_batch() &&
      action != action::compare)
    request.limits.seconds = std::min(request.limits.seconds, draft.preparation->seconds_left());
}

void settle(RequestDraft& draft, unsigned action) {
  const bool compares = action == action::compare;
  if (action == action::solve) settle_method(draft);
  if (compares) settle_compared_methods(draft);
  const bool has_distance = !draft.generation.distances.empty();
  if (has_distance && draft.generation.unsolvable)
    throw InputError("an unsolvable board has no --distance");
  if (draft.generation.as_scrambles && draft.generation.unsolvable)
    throw InputError("no moves lead to an unsolvable board, so it has no scramble");
  draft.generation.notation = draft.notation;
  double& seconds = draft.request.limits.seconds;
  seconds = draft.time_limit.value_or(std::min(seconds, compares       ? 10
                                                        : has_distance ? 20
                                                                       : seconds));
}

}  // namespace puzzlesolve
