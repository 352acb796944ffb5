// The command of every puzzle.
#include "cli/commands/commands.hpp"
#include "cli/invocation.hpp"
#include "cli/reporter.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "formats/dot.hpp"
#include "formats/search_log.hpp"
#include "model/moves/written_moves.hpp"
#include "support/errors.hpp"

namespace puzzlesolve::cli {
namespace {

int exit_code_of(const Outcome& outcome) {
  const Solution& solution = outcome.solution;
  if (outcome.job.stop != Stop::none) return exit_code_for(outcome.job.stop);
  if (!outcome.job.puzzle) return exit_code::bad_input;
  if (outcome.interrupted() || solution.status == Status::limit)
    return exit_code_for(solution.stop);
  return solution.solved() ? exit_code::solved : exit_code::unsolvable;
}

/// A page steps through the beginning of a search. That runs again, since a log would have slowed
/// all of it.
void add_steps(Outcome& outcome, SolverCore& solver, const Request& request) {
  constexpr std::size_t most_cells = 400;
  constexpr std::uint64_t most_steps = 2000;
  constexpr std::size_t most_values = 200'000;
  const Puzzle& puzzle = *outcome.job.puzzle;
  Solution& solution = outcome.solution;
  if (outcome.interrupted() || solution.statistics.expanded == 0) return;
  const std::size_t cells = puzzle.playback()->scene().values.size();
  if (cells > most_cells) {
    solution.notes.push_back(format_text(
        "the page steps through a search only for states of up to {} cells; --log writes any",
        most_cells));
    return;
  }

  const std::uint64_t wanted = std::min(most_steps, solution.statistics.expanded);
  std::size_t values = 0;
  std::atomic<bool> has_enough = false;
  const auto keep = [&](const SearchStep& step) {
    if (has_enough) return;
    outcome.steps.push_back(step);
    values += cells * (step.children.size() + 1);
    has_enough = outcome.steps.size() == wanted || values >= most_values;
  };
  // What `auto` cannot prove comes from searches that keep no log.
  const bool has_log = !request.method.is_automatic() || solution.optimal || !solution.solved();
  if (has_log)
    solver.solve(puzzle,
                 {.method = request.method, .limits = request.limits, .cancel = &has_enough},
                 {.log = keep});
  if (outcome.steps.empty())
    solution.notes.emplace_back("the page cannot step through this search; name an --algo");
}

/// It reports each result as it comes, and leaves the last in the outcome.
void list_solutions(Outcome& outcome, SolverCore& solver, const Request& request, Watch watch,
                    Reporter& reporter, Output& output) {
  Stopwatch since_flush;
  solver.list_solutions(*outcome.job.puzzle, request, std::move(watch), [&](Solution solution) {
    outcome.solution = std::move(solution);
    if (outcome.interrupted()) stop_requested = false;
    reporter.report(outcome);
    outcome.job.notes.clear();
    constexpr double seconds_between_flushes = 0.01;
    if (since_flush.seconds() < seconds_between_flushes) return;
    output.flush();
    since_flush = {};
  });
}

/// The trace and the log. One that fails on the way costs neither the search nor its result.
class SideFiles {
 public:
  explicit SideFiles(const Invocation& invocation) : notation_(invocation.notation) {
    if (invocation.trace) trace_.emplace(*invocation.trace);
    if (invocation.log) log_.emplace(*invocation.log);
  }

  Watch watch(const Puzzle& puzzle) {
    if (!log_) return {trace_ ? &tree_ : nullptr};
    return {trace_ ? &tree_ : nullptr,
            [this, steps = SearchLog(puzzle, notation_)](const SearchStep& step) mutable {
              write_to(log_, [&] {
                JsonWriter json(*log_);
                steps.write(step, json);
                *log_ << "\n";
              });
            }};
  }

  void finish(const Outcome& outcome) {
    write_to(log_, [&] { log_->commit(); });
    write_to(trace_, [&] {
      write_dot(std::move(tree_), outcome, notation_, *trace_);
      trace_->commit();
    });
  }

  void rethrow() const {
    if (failure_) throw SystemError(*failure_);
  }

 private:
  template <class Write>
  void write_to(std::optional<Output>& file, const Write& write) {
    try {
      if (file) write();
    } catch (const SystemError& error) {
      failure_ = error.what();
      file.reset();
    }
  }

  Notation notation_;
  std::optional<Output> trace_;
  std::optional<Output> log_;
  SearchTree tree_{traced_nodes};
  std::optional<std::string> failure_;
};

int solve_one(const PendingJob& job, const Invocation& invocation, SolverCore& solver,
              Reporter& reporter, Output& output, SideFiles& side_files) {
  Outcome outcome{job()};
  if (const Puzzle* const puzzle = outcome.job.puzzle.get()) {
    Request request = invocation.request;
    if (invocation.moves)
      request.known_solution = read_solution(*puzzle, open_moves(invocation, until_signalled()),
                                             invocation.notation, until_signalled());
    Watch watch = side_files.watch(*puzzle);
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
  if (outcome.job.puzzle) side_files.finish(outcome);
  if (!invocation.explain) outcome.solution.estimates.clear();
  if (!invocation.request.solutions || !outcome.job.puzzle) reporter.report(outcome);
  return exit_code_of(outcome);
}

int solve_many(const Invocation& invocation, SolverCore& solver, Reporter& reporter, Output& output,
               SideFiles& side_files) {
  const Request& request = invocation.request;
  int highest = exit_code::solved;
  std::uint64_t done = 0;
  std::uint64_t nodes = 0;
  const auto report = [&](const Outcome& outcome) {
    if (outcome.interrupted() && highest != exit_code::interrupted) stop_requested = false;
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
    highest = std::max(highest, solve_one(job, invocation, solver, reporter, output, side_files));
    output.flush();
  }
  reporter.finish(stop_requested);
  return stop_requested ? exit_code::interrupted : highest;
}

}  // namespace

int run_solve(const Invocation& invocation, SolverCore& solver) {
  PuzzleSource& source = *invocation.source;
  guard_outputs(invocation);
  Output output(source.output_path());
  Reporter reporter(invocation, output);
  SideFiles side_files(invocation);
  const int code = source.is_batch() ? solve_many(invocation, solver, reporter, output, side_files)
                                     : solve_one(source.next(until_signalled()), invocation, solver,
                                                 reporter, output, side_files);
  if (code <= exit_code::unsolvable) {
    output.commit();
  } else {
    output.flush();
  }
  side_files.rethrow();
  return code;
}

}  // namespace puzzlesolve::cli
