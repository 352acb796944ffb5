// clock, vclock, water and lloyd.
#include "arguments/settings.hpp"
#include "commands/commands.hpp"
#include "common/words.hpp"
#include "formats/dot.hpp"
#include "formats/reporter.hpp"
#include "io/terminal.hpp"
#include "jobs/batch.hpp"
#include "jobs/board_jobs.hpp"
#include "jobs/overwrite_guard.hpp"
#include "jobs/registry.hpp"

namespace puzzlesolve::cli {
namespace {

std::unique_ptr<Checkpoint> open_checkpoint(const Arguments& arguments, const Method& method) {
  const std::optional<std::string> path = arguments.text("checkpoint");
  const std::optional<double> interval = arguments.seconds("checkpoint-every");
  if (!path && interval) throw InputError("--checkpoint-every needs --checkpoint FILE");
  if (!path) return nullptr;
  if (method.algorithm != Algorithm::automatic && method.algorithm != Algorithm::idastar) {
    print_note("only IDA* is saved as it goes; this checkpoint will hold finished results");
  }
  return std::make_unique<Checkpoint>(*path, describe(method), interval.value_or(30));
}

int solve_one(const Arguments& arguments, JobSource& source, Solver solver, Reporter& reporter) {
  std::optional<Output> trace;
  if (const std::optional<std::string> path = arguments.text("trace")) {
    guard_against_overwriting(*path, arguments);
    trace.emplace(*path);
    solver.explains = true;
  }
  Outcome outcome{source.next()()};
  SearchTree tree{traced_nodes};
  if (outcome.job.puzzle) {
    outcome.solution =
        solver.solve({.puzzle = *outcome.job.puzzle, .tree = trace ? &tree : nullptr});
    if (solver.checkpoint != nullptr) solver.checkpoint->save();
  }
  // What a stopped search did find is still printed, unless there is a second signal.
  if (outcome.interrupted()) stop_requested = false;
  if (trace && outcome.job.puzzle) {
    write_dot(std::move(tree), outcome, read_notation(arguments), *trace);
    trace->commit();
    if (!arguments.has("explain")) outcome.solution.estimates.clear();
  }
  reporter.report(outcome);
  return outcome.exit_code();
}

int solve_many(JobSource& source, const Solver& solver, Reporter& reporter, Output& output) {
  int highest = exit_code::solved;
  std::uint64_t done = 0;
  const auto& show_progress = solver.resources.options.on_progress;
  std::uint64_t nodes = 0;
  const auto report = [&](const Outcome& outcome) {
    reporter.report(outcome);
    highest = std::max(highest, outcome.exit_code());
    if (!show_progress) return;
    set_progress_prefix(concat(with_commas(++done), " done; "));
    show_progress({.nodes = nodes += outcome.solution.statistics.generated});
  };
  try {
    run_batch(source, solver, report, [&] { output.flush(); });
  } catch (const ClosedPipe&) {
    if (solver.checkpoint != nullptr) solver.checkpoint->save();
    throw;
  }
  if (solver.checkpoint != nullptr) solver.checkpoint->save();
  reporter.finish();
  return stop_requested ? exit_code::interrupted : highest;
}

}  // namespace

int run_solve(const Arguments& arguments, Cluster* cluster) {
  const Method method = read_method(arguments);
  Resources resources(arguments);
  const std::unique_ptr<JobSource> source = open_jobs(arguments, resources.tables);
  const std::string path = output_path(arguments);
  guard_against_clashes({path, arguments.text("trace"), arguments.text("checkpoint")});
  guard_against_overwriting(path, arguments);
  Output output(path);
  Reporter reporter(arguments, method, output);
  const std::unique_ptr<Checkpoint> checkpoint = open_checkpoint(arguments, method);
  if (method.improve_seconds > 0 &&
      (method.algorithm != Algorithm::automatic || method.must_prove)) {
    print_note("--improve has no effect here: it shortens what --algo auto could not prove");
  }

  if (method.weight > 1 && method.algorithm != Algorithm::astar &&
      method.algorithm != Algorithm::idastar) {
    print_note("--weight has no effect here: it is for astar and idastar");
  }

  const bool has_others = cluster != nullptr && cluster->remote_threads() > 0;
  const Solver solver{method, resources, arguments.has("explain"), checkpoint.get(),
                      has_others ? cluster : nullptr};
  const int code = arguments.has("batch") ? solve_many(*source, solver, reporter, output)
                                          : solve_one(arguments, *source, solver, reporter);
  if (code <= exit_code::unsolvable) {
    output.commit();
  } else {
    output.flush();
  }
  return code;
}

}  // namespace puzzlesolve::cli
