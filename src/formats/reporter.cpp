#include "formats/reporter.hpp"

#include "arguments/settings.hpp"
#include "common/errors.hpp"
#include "common/words.hpp"
#include "formats/player.hpp"
#include "formats/record.hpp"
#include "formats/steps.hpp"
#include "io/terminal.hpp"

namespace puzzlesolve::cli {
namespace {

std::string advice(const Method& method, Stop stop, bool is_board) {
  if (stop == Stop::dead_end) return "try a larger --beam-width, or --algo auto";
  const char* const limit = stop == Stop::time    ? "--time-limit"
                            : stop == Stop::nodes ? "--node-limit"
                                                  : "--memory-limit";
  if (method.algorithm == Algorithm::automatic) {
    return concat("raise ", limit,
                  method.must_prove && is_board
                      ? ", or leave out --optimal for a short solution without proof"
                      : "");
  }
  if (stop == Stop::memory && method.algorithm != Algorithm::idastar) {
    return concat("try --algo idastar, which needs little memory, or --algo auto, or raise ",
                  limit);
  }
  return concat("try --algo auto, which picks the fastest way, or raise ", limit);
}

}  // namespace

std::string statistics_line(const Solution& solution) {
  const Statistics& counts = solution.statistics;
  return concat("algorithm ", solution.algorithm, ", heuristic ",
                solution.heuristic.empty() ? "none" : solution.heuristic, ", kernel ",
                solution.kernel, ", ", count_of(solution.threads, "thread"), "; nodes ",
                with_commas(counts.expanded), " expanded, ", with_commas(counts.generated),
                " generated; time ", duration_in_words(counts.seconds), ", set-up ",
                duration_in_words(solution.setup_seconds), "; memory ",
                size_in_words(counts.peak_bytes));
}

Reporter::Reporter(const Arguments& arguments, const Method& method, Output& output)
    : output_(output),
      method_(method),
      format_(arguments.word("format")),
      format_chosen_(arguments.has("format")),
      notation_(read_notation(arguments)),
      batch_(arguments.has("batch")),
      explains_(arguments.has("explain")),
      shows_statistics_(arguments.has("stats")),
      checkpoints_(arguments.has("checkpoint")),
      is_board_(arguments.puzzle->name == "lloyd") {
  if (batch_ && (format_ == "html" || arguments.has("trace"))) {
    throw InputError("--format html and --trace show one puzzle, so they do not go with --batch");
  }
}

void Reporter::note(const Outcome& outcome, std::string_view text) const {
  print_note(batch_ ? concat(outcome.job.id, ": ", text) : text);
}

void Reporter::report(const Outcome& outcome) {
  for (const std::string& text : outcome.job.notes) note(outcome, text);
  if (!outcome.job.puzzle) print_error(outcome.job.error);
  if (outcome.job.puzzle || batch_ || format_ == "json" || format_ == "csv") write_result(outcome);
  started_ = true;
  if (outcome.job.puzzle) write_asides(outcome);
}

void Reporter::finish() {
  if (format_ == "csv" && !started_) Record({}, {}, notation_).write_csv_header(output_);
}

void Reporter::write_result(const Outcome& outcome) {
  if (format_ == "steps") {
    write_as_steps(outcome);
  } else if (format_ == "moves") {
    write_moves(outcome);
  } else if (format_ == "length") {
    output_ << (outcome.solved() ? std::to_string(outcome.solution.length()) : "") << "\n";
  } else if (format_ == "html") {
    write_player(outcome, notation_, output_);
  } else if (const Record record(outcome.job, outcome.solution, notation_); format_ == "json") {
    record.write_json(output_);
  } else {
    if (!started_) record.write_csv_header(output_);
    record.write_csv(output_);
  }
}

void Reporter::write_moves(const Outcome& outcome) {
  if (outcome.solved()) {
    spell_moves(*outcome.job.puzzle, outcome.solution.moves, notation_,
                [&](std::string_view piece) { output_ << piece; });
  }
  output_ << "\n";
}

void Reporter::write_as_steps(const Outcome& outcome) {
  constexpr std::uint64_t most_bytes = 1'000'000;
  if (batch_) output_ << (started_ ? "\n== " : "== ") << outcome.job.id << " ==\n";
  if (!outcome.solved()) {
    const bool unsolvable = outcome.solution.status == Status::unsolvable;
    const char* const verdict = !outcome.job.puzzle ? "error: "
                                : unsolvable        ? "no solution exists: "
                                                    : "gave up: ";
    output_ << verdict << reason_of(outcome.job, outcome.solution) << "\n";
  } else if (const std::uint64_t bytes = size_of_steps(outcome);
             !format_chosen_ && bytes > most_bytes) {
    write_moves(outcome);
    output_.flush();
    note(outcome,
         concat(length_line(outcome.solution), " The steps would fill ", size_in_words(bytes),
                ", so these are the moves alone; --format steps prints them all"));
  } else {
    if (explains_) output_ << "solvability: " << outcome.job.puzzle->solvability().reason << "\n\n";
    write_steps(outcome, notation_, {output_.is_terminal(), output_.takes_colour()},
                [&](std::string_view text) { output_ << text; });
  }
}

void Reporter::write_asides(const Outcome& outcome) const {
  const Solution& solution = outcome.solution;
  std::vector<std::string> notes = solution.notes;
  const bool gave_up = solution.status == Status::limit;
  if (solution.solved() && !solution.optimal) {
    notes.push_back(concat("this solution of ", solution.length(),
                           " moves is not proved shortest; the optimum is at least ",
                           solution.lower_bound,
                           method_.algorithm == Algorithm::automatic
                               ? ". --optimal proves one, however long that takes, and --improve "
                                 "10s looks for a shorter one"
                               : ""));
  } else if (solution.status == Status::unsolvable && (format_ == "moves" || format_ == "length")) {
    notes.push_back("no solution exists: " + reason_of(outcome.job, solution));
  } else if (gave_up) {
    notes.push_back(concat(solution.reason, "; a solution needs at least ",
                           count_of(static_cast<std::uint64_t>(solution.lower_bound), "move")));
  }
  if (shows_statistics_ || gave_up) notes.push_back(statistics_line(solution));
  if (gave_up && !outcome.interrupted()) notes.push_back(advice(method_, solution.stop, is_board_));
  if (gave_up && checkpoints_ && solution.algorithm == "idastar")
    notes.emplace_back("the same checkpoint resumes this search");
  const bool explains_aside = explains_ && format_ != "steps" && outcome.solved();
  if (explains_aside) notes.push_back("solvability: " + outcome.job.puzzle->solvability().reason);

  // On one terminal, the notes belong below the result that they are about.
  if (!notes.empty() && output_.is_terminal()) output_.flush();
  for (const std::string& text : notes) note(outcome, text);
  if (explains_aside && format_ != "html") write_steps(outcome, notation_, {}, print_aside);
}

}  // namespace puzzlesolve::cli
