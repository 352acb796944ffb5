#include <algorithm>

#include "arguments/settings.hpp"
#include "commands/commands.hpp"
#include "common/errors.hpp"
#include "common/words.hpp"
#include "formats/comparison.hpp"
#include "formats/record.hpp"
#include "io/terminal.hpp"
#include "jobs/registry.hpp"
#include "jobs/solver.hpp"

namespace puzzlesolve::cli {
namespace {

template <class Enum>
std::vector<Enum> listed_or(const Arguments& arguments, const std::string& option,
                            std::vector<Enum> usual) {
  if (arguments.has(option)) usual.clear();
  for (const std::size_t place : arguments.choices(option))
    usual.push_back(static_cast<Enum>(place));
  return usual;
}

std::vector<Method> methods_to_compare(const Arguments& arguments) {
  std::vector<Method> methods;
  Method method = read_tuning(arguments);
  for (const Algorithm algorithm : listed_or<Algorithm>(
           arguments, "algo", {Algorithm::bfs, Algorithm::astar, Algorithm::idastar})) {
    method.algorithm = algorithm;
    for (const Estimator heuristic :
         listed_or<Estimator>(arguments, "heuristic", {Estimator::hamming, Estimator::manhattan})) {
      method.heuristic = algorithm == Algorithm::automatic ? Estimator::manhattan : heuristic;
      check_heuristic(arguments, method);
      methods.push_back(method);
      if (!uses_heuristic(algorithm) || algorithm == Algorithm::automatic) break;
    }
  }
  return methods;
}

/// Without a `repeat`, it runs until the runs together have taken `enough` seconds.
Measurement measure(const Solver& solver, const Puzzle& puzzle, std::optional<std::uint64_t> repeat,
                    double enough) {
  constexpr std::size_t fewest_quick_runs = 3;
  constexpr std::size_t most_runs = 1001;
  constexpr double slow_run = 0.5;
  Measurement measurement{solver.solve({puzzle})};
  std::vector<double> times = {measurement.solution.statistics.seconds};
  const auto wants_more = [&, clock = detail::Stopwatch()] {
    if (measurement.solution.stop != Stop::none || times[0] == 0) return false;
    if (repeat) return times.size() < *repeat;
    return times[0] < slow_run && times.size() < most_runs &&
           (times.size() < fewest_quick_runs || clock.seconds() < enough);
  };
  while (wants_more()) {
    const Solution again = solver.solve({puzzle});
    if (again.stop != Stop::none) break;
    times.push_back(again.statistics.seconds);
  }
  std::sort(times.begin(), times.end());
  const std::size_t last = times.size() - 1;
  measurement.solution.statistics.seconds = (times[last / 2] + times[last - last / 2]) / 2;
  measurement.spread = (times[last - last / 4] - times[last / 4]) / 2;
  measurement.runs = times.size();
  return measurement;
}

/// A row that met a limit is a result too, as long as some row has the answer.
int verdict_on(const Job& job, const std::vector<Measurement>& rows) {
  if (const auto contradiction = find_contradiction(rows)) {
    print_error(concat(
        job.id, ": THE ALGORITHMS DISAGREE, which is a bug in puzzlesolve: ", *contradiction));
    return exit_code::system_failure;
  }
  for (const Measurement& row : rows) {
    if (row.solution.solved()) return exit_code::solved;
    if (row.solution.status == Status::limit) continue;
    print_note(concat(job.id, ": no solution exists: ", reason_of(job, row.solution)));
    return exit_code::unsolvable;
  }
  return exit_code::limit;
}

}  // namespace

int run_compare(const Arguments& arguments) {
  Comparison comparison{methods_to_compare(arguments)};
  const std::string_view format = arguments.word("format");
  const Notation notation = read_notation(arguments);
  const std::optional<std::uint64_t> repeat = arguments.count("repeat", 1, 1'000'000);
  const bool batch = arguments.has("batch");
  Resources resources(arguments);
  const std::unique_ptr<JobSource> source = open_jobs(arguments, resources.tables);

  int highest = exit_code::solved;
  while (const PendingJob pending = stop_requested ? nullptr : source->next()) {
    const Job& job = comparison.jobs.emplace_back(pending());
    std::vector<Measurement>& rows = comparison.measurements.emplace_back();
    if (!job.puzzle && !batch) throw InputError(job.error);
    if (!job.puzzle) print_error(job.error);
    for (const std::string& note : job.notes) print_note(note);
    for (std::size_t row = 0; job.puzzle && row < comparison.methods.size(); ++row) {
      const Method& method = comparison.methods[row];
      set_progress_prefix(
          concat(batch ? job.id + ", " : "", name_in(algorithm_names, method.algorithm), ": "));
      rows.push_back(measure({method, resources}, *job.puzzle, repeat, batch ? 0.002 : 0.04));
    }
    highest = std::max(highest, job.puzzle ? verdict_on(job, rows) : exit_code::bad_input);
  }
  if (comparison.jobs.empty()) throw InputError("there are no boards to compare");

  if (stop_requested.exchange(false)) highest = exit_code::interrupted;
  Output output;
  write_comparison(comparison, format, notation, output);
  output.commit();
  return highest;
}

}  // namespace puzzlesolve::cli
