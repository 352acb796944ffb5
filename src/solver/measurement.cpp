// SolverCore::compare.
#include <algorithm>
#include <numeric>

#include "solver/solver_core.hpp"

namespace puzzlesolve {
namespace {

/// The search has built any tables, so this takes next to no time.
std::optional<Cost> estimate_at_start(SolverCore& solver, const Puzzle& puzzle,
                                      const Request& request, const Solution& solution) {
  if (!solution.method || !solution.method->algorithm->uses_heuristic) return std::nullopt;
  std::optional<Cost> estimate;
  Budget budget = solver.budget_for(request);
  Context context{budget, solver.resources()};
  until_stopped(
      [&] { estimate = puzzle.engine(*solution.method, context)->estimates({}, budget)[0]; });
  return estimate;
}

Measurement measure(SolverCore& solver, const Puzzle& puzzle, const Request& request,
                    Repetition repetition) {
  constexpr std::size_t fewest_quick_runs = 3;
  constexpr std::size_t most_runs = 1001;
  constexpr double slow_run = 0.5;
  Measurement measurement{solver.solve(puzzle, request)};
  measurement.start_estimate = estimate_at_start(solver, puzzle, request, measurement.solution);
  std::vector<double> times = {measurement.solution.statistics.seconds};
  const auto wants_more = [&, clock = Stopwatch()] {
    if (measurement.solution.stop != Stop::none || measurement.solution.algorithm == precheck)
      return false;
    if (repetition.runs) return times.size() < *repetition.runs;
    return times[0] < slow_run && times.size() < most_runs &&
           (times.size() < fewest_quick_runs || clock.seconds() < repetition.enough_seconds);
  };
  while (wants_more()) {
    const Solution again = solver.solve(puzzle, request);
    if (again.stop != Stop::none) break;
    times.push_back(again.statistics.seconds);
  }
  std::sort(times.begin(), times.end());
  const std::size_t last = times.size() - 1;
  measurement.solution.statistics.seconds = (times[last / 2] + times[last - last / 2]) / 2;
  measurement.spread = (times[last - last / 4] - times[last / 4]) / 2;
  // A browser's clock ticks more slowly than these runs end, and only their mean tells anything.
  if (times[0] == 0) {
    measurement.solution.statistics.seconds =
        std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
    measurement.spread = 0;
  }
  measurement.runs = times.size();
  return measurement;
}

}  // namespace

std::vector<Measurement> SolverCore::compare(const Puzzle& puzzle, Request request,
                                             const std::vector<Method>& methods,
                                             Repetition repetition,
                                             const std::function<void(const Method&)>& announce) {
  std::vector<Measurement> rows;
  MemoryReservation held(resources_.memory);
  for (const Method& method : methods) {
    if (announce) announce(method);
    request.method = method;
    Solution& solution = rows.emplace_back(measure(*this, puzzle, request, repetition)).solution;
    if (until_stopped([&] { held.set(held.bytes() + solution.bytes()); }) != Stop::none)
      solution.give_up(Stop::memory);
  }
  return rows;
}

}  // namespace puzzlesolve
