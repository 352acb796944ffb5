// The command of every puzzle.
#include "cli/commands/commands.hpp"
#include "cli/overwrite_guard.hpp"
#include "cli/reporter.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "formats/dot.hpp"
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

int solve_one(const Invocation& invocation, Solver& solver, Reporter& reporter) {
  std::optional<Output> trace;
  if (invocation.trace) trace.emplace(*invocation.trace);
  Outcome outcome{invocation.source->next(until_signalled())()};
  SearchTree tree{traced_nodes};
  if (const Puzzle* const puzzle = outcome.job.puzzle.get()) {
    Request request = invocation.request;
    if (invocation.moves)
      request.known_solution = read_solution(*puzzle, open_moves(invocation, until_signalled()),
                                             invocation.notation, until_signalled());
    outcome.solution = solver.solve(*puzzle, request, trace ? &tree : nullptr);
  }
  // What a stopped search did find is still printed, unless there is a second signal.
  if (outcome.interrupted()) stop_requested = false;
  if (trace && outcome.job.puzzle) {
    write_dot(std::move(tree), outcome, invocation.notation, *trace);
    trace->commit();
    if (!invocation.explain) outcome.solution.estimates.clear();
  }
  reporter.report(outcome);
  return exit_code_of(outcome);
}

int solve_many(const Invocation& invocation, Solver& solver, Reporter& reporter, Output& output) {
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
  solver.solve_all(*invocation.source, request, {report, [&] { output.flush(); }});
  reporter.finish();
  return stop_requested ? exit_code::interrupted : highest;
}

}  // namespace

int run_solve(const Invocation& invocation, Solver& solver) {
  const PuzzleSource& source = open_source(invocation);
  guard_outputs(invocation);
  Output output(source.output_path());
  Reporter reporter(invocation, output);
  const int code = source.is_batch() ? solve_many(invocation, solver, reporter, output)
                                     : solve_one(invocation, solver, reporter);
  if (code <= exit_code::unsolvable) {
    output.commit();
  } else {
    output.flush();
  }
  return code;
}

}  // namespace puzzlesolve::cli
