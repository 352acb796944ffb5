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

/// It gives the draft's method with each heuristic that these names and its own functions stand
/// for.
std::vector<Method> informed_by(const RequestDraft& draft,
                                const std::vector<const HeuristicKind*>& named) {
  std::vector<Method> methods;
  for (const HeuristicKind* name : named) {
    for (const HeuristicKind* heuristic : draft.source->chosen_heuristics(name))
      methods.emplace_back(draft.request.method).heuristic = heuristic;
  }
  for (const CallersHeuristic& own : draft.callers_heuristics) {
    methods.emplace_back(draft.request.method).heuristic = &heuristics::callers;
    methods.back().callers_heuristic = &own;
  }
  return methods;
}

bool names_heuristic(const RequestDraft& draft) {
  return !draft.heuristics.empty() || !draft.callers_heuristics.empty();
}

std::vector<const Algorithm*> compared_algorithms(const RequestDraft& draft) {
  if (!draft.algorithms.empty()) return draft.algorithms;
  return {&algorithms::bfs, &algorithms::astar, &algorithms::idastar};
}

/// It adds a row for each method and weight, as far as they make a difference to the algorithm.
void add_rows(const Algorithm* algorithm, const std::vector<Method>& informed,
              const std::vector<double>& weights, std::vector<Method>& rows) {
  for (Method method : informed) {
    method.algorithm = algorithm;
    for (const double weight : algorithm->takes_weight ? weights : std::vector{1.0})
      rows.emplace_back(method).weight = weight;
    if (!algorithm->uses_heuristic) return;
  }
}

void settle_method(RequestDraft& draft) {
  Method& method = draft.request.method;
  const Algorithm* algorithm =
      draft.algorithms.empty() ? &algorithms::automatic : draft.algorithms[0];
  if (draft.heuristics.size() + draft.callers_heuristics.size() > 1 &&
      !draft.callers_heuristics.empty())
    throw InputError(
        "give one heuristic, by its name or as a function; only compare takes several");
  if (method.prune && !algorithm->prunes)
    draft.notes.push_back(format_text("--prune has no effect on {}", algorithm->name));
  // A heuristic or a weight asks for an algorithm that uses it.
  if (algorithm == &algorithms::automatic && (names_heuristic(draft) || method.weight > 1)) {
    algorithm = method.weight == 1 && draft.callers_heuristics.empty() &&
                        draft.kind->informed_algorithm != nullptr
                    ? draft.kind->informed_algorithm
                    : &algorithms::astar;
    if (!method.prune) method.prune = Prune::duplicates;
  }
  if (names_heuristic(draft) && !algorithm->uses_heuristic)
    draft.notes.push_back(
        format_text("--h has no effect on {}, which uses no heuristic", algorithm->name));
  method = informed_by(
      draft, names_heuristic(draft) ? draft.heuristics : std::vector{method.heuristic})[0];
  method.algorithm = algorithm;

  if (draft.checkpoint_seconds && !draft.request.checkpoint)
    throw InputError("--checkpoint-every needs --checkpoint FILE");
  draft.request.checkpoint_seconds =
      draft.checkpoint_seconds.value_or(draft.request.checkpoint_seconds);
  for (std::string& note : validate(draft.request, draft.source->has_costs()))
    draft.notes.push_back(std::move(note));
}

void settle_compared_methods(RequestDraft& draft) {
  if (draft.weights.empty()) draft.weights = {1};
  const std::vector<Method> informed = informed_by(
      draft, names_heuristic(draft) ? draft.heuristics
                                    : std::vector{&heuristics::hamming, &heuristics::manhattan});
  for (const Algorithm* algorithm : compared_algorithms(draft)) {
    if (algorithm->uses_heuristic && !algorithm->takes_weight &&
        std::ranges::max(draft.weights) > 1)
      draft.notes.push_back(format_text("--weight has no effect on {}", algorithm->name));
    add_rows(algorithm, informed, draft.weights, draft.methods);
  }
}

}  // namespace

std::vector<Method> methods_to_compare(const RequestDraft& draft, const Puzzle& puzzle) {
  std::vector<Method> methods = draft.methods;
  if (draft.algorithms.empty() && puzzle.has_costs())
    add_rows(&algorithms::ucs, {draft.request.method}, draft.weights, methods);
  const HeuristicKind* const strongest = puzzle.planner().strongest_heuristic();
  if (names_heuristic(draft) || strongest == nullptr) return methods;
  for (const Algorithm* algorithm : compared_algorithms(draft)) {
    if (algorithm->uses_heuristic)
      add_rows(algorithm, informed_by(draft, {strongest}), draft.weights, methods);
  }
  return methods;
}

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
  if (const HeuristicKind* const implied = draft.source->implied_heuristic();
      implied != nullptr && std::ranges::count(draft.heuristics, implied) == 0) {
    if (!compares && !draft.heuristics.empty())
      throw InputError(format_text("--pattern goes only with --h {}", implied->name));
    draft.heuristics.push_back(implied);
  }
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
