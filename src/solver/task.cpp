#include "solver/task.hpp"

#include <stdexcept>
#include <unordered_map>

#include "model/algorithms.hpp"
#include "support/random.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

/// Only what was asked for by name gets a note if something else must run.
Plan plan_of(const Task& task, unsigned first_level, std::vector<std::string>& notes) {
  const Request& request = task.request;
  // The costs may have come with the puzzle, and not with the options.
  if (request.must_prove && request.method.algorithm->counts_moves && task.puzzle.has_costs()) {
    notes.push_back(format_text("{} counts moves, and these have costs, so ucs ran for the proof",
                                request.method.algorithm->name));
    return plan_of_one({&algorithms::ucs});
  }
  if (!request.method.is_automatic())
    return plan_of_one(supported(request.method, task.puzzle, notes));
  Plan plan = task.puzzle.planner().plan(request, first_level, task.context);
  std::vector<std::string> unasked;
  for (Stage& stage : plan.stages) stage.method = supported(stage.method, task.puzzle, unasked);
  return plan;
}

/// It returns the cost.
Cost replay(const Puzzle& puzzle, const std::vector<MoveCode>& moves, const Budget& budget) {
  const std::unique_ptr<Playback> playback = puzzle.playback();
  constexpr std::size_t moves_between_checks = 65536;
  for (std::size_t played = 0; const MoveCode& move : moves) {
    if (++played % moves_between_checks == 0) budget.check();
    if (const auto fault = playback->play(move))
      throw std::logic_error("the search returned an illegal move: " + *fault);
  }
  if (!playback->at_goal()) throw std::logic_error("the search's moves do not reach the goal");
  return playback->cost();
}

/// It leaves out each stretch that ends in the state where it began.
std::vector<MoveCode> without_loops(const Puzzle& puzzle, const std::vector<MoveCode>& moves) {
  const std::unique_ptr<Playback> playback = puzzle.playback();
  const Scene& scene = playback->scene();
  SceneValues values = scene.values;
  const auto key = [](std::uint64_t index, std::uint64_t value) {
    return Random(index << 32 | value).next();
  };
  std::vector<MoveCode> kept;
  std::vector<std::uint64_t> hashes = {0};
  std::unordered_map<std::uint64_t, std::size_t> steps = {{0, 0}};
  for (const MoveCode move : moves) {
    if (playback->at_goal()) break;
    playback->play(move);
    std::uint64_t hash = hashes.back();
    for (const std::size_t index : scene.changed) {
      hash ^= key(index, values[index]) ^ key(index, scene.values[index]);
      values[index] = scene.values[index];
    }
    kept.push_back(move);
    hashes.push_back(hash);
    const std::size_t step = steps.try_emplace(hash, kept.size()).first->second;
    for (; kept.size() > step; kept.pop_back(), hashes.pop_back()) {
      if (hashes.back() != hash) steps.erase(hashes.back());
    }
  }
  return kept;
}

void fall_back_on_known(const Task& task, Solution& solution) {
  std::vector<MoveCode> known = without_loops(task.puzzle, *task.request.known_solution);
  const Budget unhurried{Options()};
  const Cost cost = replay(task.puzzle, known, unhurried);
  if (solution.solved() && replay(task.puzzle, solution.moves, unhurried) <= cost) return;
  if (!solution.solved()) solution.notes.push_back("stopped shortening: " + solution.reason);
  solution.reason.clear();
  solution.method.reset();
  solution.status = Status::solved;
  solution.moves = std::move(known);
  solution.optimal = cost <= solution.lower_bound;
  solution.algorithm = "given";
  solution.heuristic.clear();
}

}  // namespace

Solution Task::run() {
  Solution solution;
  if (auto reason = puzzle.solvability().why_not()) {
    solution.status = Status::unsolvable;
    solution.reason = std::move(*reason);
    solution.algorithm = precheck;
    return solution;
  }
  const bool calls_back =
      request.method.callers_heuristic != nullptr && request.method.algorithm->uses_heuristic;
  if (calls_back || puzzle.calls_back()) context.setup = {};
  context.widest_kernel = request.widest_kernel.value_or(VectorUnit::avx512);
  std::vector<std::string> notes;
  const Stop stop = until_stopped([&] {
    const MemoryReservation footprint(context.budget.memory(), puzzle.planner().footprint());
    if (const std::optional<std::string> refusal = puzzle.planner().refusal()) {
      solution.give_up(Stop::memory);
      solution.reason = *refusal;
      solution.algorithm = precheck;
      return;
    }
    const Plan plan = plan_of(*this, from.level, notes);
    solution = plan.approximation == Plan::Approximation::none ? run_stages(*this, plan.stages)
                                                               : approximate(*this, plan);
  });
  if (request.widest_kernel && solution.method && solution.kernel == Solution().kernel)
    notes.emplace_back("--kernel has no effect on this search, which has no vector kernel");
  solution.notes.insert(solution.notes.end(), notes.begin(), notes.end());
  if (stop != Stop::none) {
    solution.give_up(stop);
    solution.algorithm = request.method.algorithm->name;
  }
  if (calls_back && !request.method.callers_heuristic->is_vouched_for) {
    solution.optimal = false;
    solution.lower_bound = puzzle.planner().lower_bound();
  }
  // A search that was stopped early, or had a weak heuristic, may know less than this.
  if (solution.status == Status::limit)
    solution.lower_bound = std::max(solution.lower_bound, puzzle.planner().lower_bound());
  if (request.known_solution && !solution.optimal) fall_back_on_known(*this, solution);
  constexpr double tolerated_factor = 1.2;
  constexpr double tolerated_seconds = 0.01;
  if (const double taken = context.budget.seconds_used();
      solution.solved() &&
      taken > tolerated_factor * request.within_seconds.value_or(INFINITY) + tolerated_seconds)
    solution.notes.push_back(format_text("the first solution took {}, which is past --within",
                                         duration_in_words(taken)));
  return solution;
}

void Task::recall_method(Solution& stored) const {
  std::vector<std::string> notes;
  for (const Stage& stage : plan_of(*this, stored.last_stage.level, notes).stages) {
    const Method& method = stage.method;
    if (stored.method || method.algorithm->name != stored.algorithm) continue;
    if (!method.algorithm->uses_heuristic || method.heuristic->name == stored.heuristic)
      stored.method = method;
  }
}

void Task::list_solutions(const Solution& proof, const std::function<void(Solution)>& visit) {
  std::uint64_t listed = 0;
  Solution next = proof;
  const Stopwatch clock;
  Method method = proof.method.value_or(Method{&algorithms::greedy});
  const Listing listing{proof.cost, !method.algorithm->prunes,
                        [&](std::vector<MoveCode> moves, const Statistics& counts) {
                          context.budget.check();
                          next.moves = std::move(moves);
                          next.statistics.expanded = proof.statistics.expanded + counts.expanded;
                          next.statistics.generated = proof.statistics.generated + counts.generated;
                          next.statistics.seconds = proof.statistics.seconds + clock.seconds();
                          complete(next);
                          if (!next.solved()) throw Stopped{next.stop};
                          visit(next);
                          next.notes.clear();
                          return ++listed < request.solutions;
                        }};
  Context for_listing{
      .budget = context.budget, .resources = context.resources, .listing = &listing};
  const std::uint64_t nodes = context.budget.limits().nodes;
  const Stop stop = until_stopped([&] {
    method = {.algorithm = &algorithms::listing,
              .heuristic = method.heuristic,
              .callers_heuristic = method.callers_heuristic};
    const Stop cause = context.budget.within(
        {.nodes = nodes - std::min(nodes, proof.statistics.generated)},
        [&] { return puzzle.engine(method, for_listing)->solve(for_listing).stop; });
    if (cause != Stop::none) throw Stopped{cause};
  });
  if (stop == Stop::none) return;
  next.give_up(stop);
  next.reason += format_text(" after {}, and there may be more", count_of(listed, "solution"));
  visit(std::move(next));
}

void Task::complete(Solution& solution) {
  solution.has_costs = puzzle.has_costs();
  if (!solution.solved()) return;
  // A search that its limit ends has no time left, but a short solution should still get out.
  constexpr double grace_seconds = 0.06;
  Budget& budget = context.budget;
  budget.set_aside(0);
  const Stop stop = until_stopped([&] {
    const std::size_t length = solution.moves.size();
    if (seconds_to_finish(request, solution.length()) >
        std::max(budget.seconds_left(), 0.0) + grace_seconds)
      throw Stopped{Stop::time};
    const MemoryReservation held(
        context.resources.memory,
        solution.bytes() + (request.wants_estimates ? length * sizeof(Cost) : 0));
    Budget unhurried({.cancel = solution.stop == Stop::cancelled ? nullptr : request.cancel},
                     &context.resources.memory);
    solution.cost = replay(puzzle, solution.moves, unhurried);
    if (!request.wants_estimates) return;
    Context for_estimates{unhurried, context.resources};
    const Method method = solution.method.value_or(Method{&algorithms::greedy});
    solution.estimates = puzzle.engine(method, for_estimates)->estimates(solution.moves, unhurried);
  });
  if (stop != Stop::none) {
    solution.notes.push_back(format_text(
        "a solution of {} was found, but could not be checked and written within the limits",
        count_of(solution.moves.size(), "move")));
    solution.give_up(stop);
  }
  solution.seconds_left =
      (solution.stop == Stop::cancelled ? 0 : std::max(budget.seconds_left(), 0.0)) + grace_seconds;
}

}  // namespace puzzlesolve
