#include <algorithm>
#include <set>

#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "formats/comparison.hpp"
#include "formats/record.hpp"
#include "support/errors.hpp"

namespace puzzlesolve::cli {
namespace {

/// A row that met a limit is a result too, as long as some row has the answer.
int verdict_on(const Job& job, const std::vector<Measurement>& rows) {
  if (const auto contradiction = find_contradiction(rows)) {
    print_error(format_text("{}: THE ALGORITHMS DISAGREE, which is a bug in puzzlesolve: {}",
                            job.id, *contradiction));
    return exit_code::system_failure;
  }
  for (const Measurement& row : rows) {
    if (row.solution.solved()) return exit_code::solved;
    if (row.solution.status == Status::limit) continue;
    print_note(format_text("{}: no solution exists: {}", job.id, reason_of(job, row.solution)));
    return exit_code::unsolvable;
  }
  print_note(format_text("{}: no row has an answer: {}", job.id, rows.back().solution.reason));
  return exit_code::limit;
}

}  // namespace

int run_compare(const Invocation& invocation, SolverCore& solver) {
  Comparison comparison{invocation.methods, invocation.by_length};
  PuzzleSource& source = *invocation.source;
  const bool batch = source.is_batch();
  // All that was measured is kept to the end.
  MemoryReservation held(solver.resources().memory);
  std::set<std::string> noted;
  int highest = exit_code::solved;
  bool has_all_methods = false;
  while (const PendingJob pending = stop_requested ? nullptr : source.next(until_signalled())) {
    const Job& job = comparison.jobs.emplace_back(pending());
    std::vector<Measurement>& rows = comparison.measurements.emplace_back();
    if (job.stop != Stop::none) throw Stopped{job.stop};
    if (!job.puzzle && !batch) throw InputError(job.error);
    if (!job.puzzle) print_error(job.error);
    for (const std::string& note : job.notes) print_note(note);
    const auto announce = [&](const Method& method) {
      set_progress_prefix(
          format_text("{}{}: ", batch ? job.id + ", " : "", method.algorithm->name));
    };
    Repetition repetition = batch ? repetition_in_batch : Repetition();
    repetition.runs = invocation.repeat;
    if (job.puzzle && !std::exchange(has_all_methods, true))
      comparison.methods = methods_to_compare(invocation, *job.puzzle);
    if (job.puzzle)
      rows =
          solver.compare(*job.puzzle, invocation.request, comparison.methods, repetition, announce);
    highest = std::max(highest, job.puzzle ? verdict_on(job, rows) : exit_code::bad_input);
    std::uint64_t bytes = 2 * sizeof(Measurement) * (rows.size() + 2) +
                          (job.puzzle ? job.puzzle->planner().footprint() / 4 : 0);
    for (const Measurement& row : rows) {
      bytes += row.solution.bytes();
      for (const std::string& note : row.solution.notes) {
        if (noted.insert(note).second) print_note(note);
      }
    }
    if (batch && until_stopped([&] { held.set(held.bytes() + bytes); }) != Stop::none) {
      print_error(
          format_text("the memory limit was reached, so the comparison ends with {}", job.id));
      highest = exit_code::limit;
      break;
    }
  }
  if (comparison.jobs.empty()) throw InputError("there are no boards to compare");

  if (stop_requested.exchange(false)) highest = exit_code::interrupted;
  Output output;
  write_comparison(comparison, invocation.format.value_or(Format::table), invocation.notation,
                   output.takes_colour(), output);
  output.commit();
  return highest;
}

}  // namespace puzzlesolve::cli
