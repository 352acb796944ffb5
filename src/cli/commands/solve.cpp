// The command of every puzzle.
#include "cli/commands/commands.hpp"
#include "cli/overwrite_guard.hpp"
#include "cli/reporter.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "formats/dot.hpp"
#include "formats/search_log.hpp"
#include "model/written_moves.hpp"
#include "support/errors.hpp"

namespace puzzlesolve::cli {
namespace {

int exit_code_of(const Outcome& outcome) {
  const Solution& solution = outcome.solution;
  if (!outcome.job.puzzle) return exit_code::bad_input;
  if (outcome.interrupted() || solution.status == Status::limit)
    return exit_code_for(solution.stop);
  return solution.solved() ? exit_code::solved : exit_code::unsolvable;
}

/// A page steps through a small search. Only now is it known to be small, so it runs again.
void add_steps(Outcome& outcome, SolverCore& solver, const Request& request) {
  constexpr std::uint64_t most_values = 200'000;
  const Puzzle& puzzle = *outcome.job.puzzle;
  const Statistics& counts = outcome.solution.statistics;
  if (counts.expanded > 2000 ||
      counts.generated * puzzle.playback()->scene().values.size() > most_values ||
      outcome.solution.stop != Stop::none) {
    outcome.solution.notes.emplace_back(
        "this search is too large for the page to step through; --log writes any");
    return;
  }
  solver.solve(puzzle, {.method = request.method, .limits = request.limits},
               {.log = [&](const SearchStep& step) { outcome.steps.push_back(step); }});
}

/// Reports each result as it comes, and leaves the last in the outcome.
void list_solutions(Outcome& outcome, SolverCore& solver, const Request& request, Watch watch,
                    Reporter& reporter, Output& output) {
  Stopwatch since_flush;
  solver.list_solutions(*outcome.job.puzzle, request, std::move(watch), [&](Solution solution) {
    outcome.solution = std::move(solution);
    if (outcome.interrupted()) stop_requested = false;
    reporter.report(outcome);
    outcome.job.notes.clear();
    if (since_flush.seconds() < 0.01) return;
    output.flush();
    since_flush = {};
  });
}

int solve_one(const PendingJob& job, const Invocation& invocation, SolverCore& solver,
              Reporter& reporter, Output& output) {
  std::optional<Output> trace;
  if (invocation.trace) trace.emplace(*invocation.trace);
  std::optional<Output> log;
  if (invocation.log) log.emplace(*invocation.log);
  Outcome outcome{job()};
  SearchTree tree{traced_nodes};
  if (const Puzzle* const puzzle = outcome.job.puzzle.get()) {
    Request request = invocation.request;
    if (invocation.moves)
      request.known_solution = read_solution(*puzzle, open_moves(invocation, until_signalled()),
                                             invocation.notation, until_signalled());
    Watch watch{trace ? &tree : nullptr};
    if (log) {
      watch.log = [&, steps =
                          SearchLog(*puzzle, invocation.notation)](const SearchStep& step) mutable {
        JsonWriter json(*log);
        steps.write(step, json);
        *log << "\n";
      };
    }
    if (request.solutions) {
      list_solutions(outcome, solver, request, std::move(watch), reporter, output);
    } else {
      outcome.solution = solver.solve(*puzzle, request, std::move(watch));
    }
    if (invocation.explain && invocation.format == Format::html)
      add_steps(outcome, solver, request);
  }
  // What a stopped search did find is still printed, unless there is a second signal.
  if (outcome.interrupted()) stop_requested = false;
  if (log && outcome.job.puzzle) log->commit();
  if (trace && outcome.job.puzzle) {
    write_dot(std::move(tree), outcome, invocation.notation, *trace);
    trace->commit();
    if (!invocation.explain) outcome.solution.estimates.clear();
  }
  if (!invocation.request.solutions || !outcome.job.puzzle) reporter.report(outcome);
  return exit_code_of(outcome);
}

int solve_many(const Invocation& invocation, SolverCore& solver, Reporter& reporter,
               Output& output) {
  const Request& request = invocation.request;
  int highest = exit_code::solved;
  std::uint64_t done = 0;
  std::uint64_t nodes = 0;
  const auto report = [&](const Outcome& outcome) {
    reporter.report(outcome);
    highest = std::max(highest, exit_code_of(outcome));
    if (!request.on_progress) return;
    set_progress_prefix(with_commas(++done) + " done; ");
    request.on_progress({.nodes = nodes += outcome.solution.statistics.generated});
  };
  if (!request.solutions)
    solver.solve_all(*invocation.source, request, {report, [&] { output.flush(); }});
  // Lists stream, so their puzzles take turns.
  while (request.solutions && highest != exit_code::interrupted) {
    const PendingJob job = invocation.source->next(until_signalled());
    if (!job) break;
    highest = std::max(highest, solve_one(job, invocation, solver, reporter, output));
    output.flush();
  }
  reporter.finish();
  return stop_requested ? exit_code::interrupted : highest;
}

}  // namespace

int run_solve(const Invocation& invocation, SolverCore& solver) {
  PuzzleSource& source = open_source(invocation);
  guard_outputs(invocation);
  Output output(source.output_path());
  Reporter reporter(invocation, output);
  const int code = source.is_batch() ? solve_many(invocation, solver, reporter, output)
                                     : solve_one(source.next(until_signalled()), invocation, solver,
                                                 reporter, output);
  if (code <= exit_code::unsolvable) {
    output.commit();
  } else {
    output.flush();
  }
  return code;
}

}  // namespace puzzlesolve::cli
