#include "cli/reporter.hpp"

#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "formats/player.hpp"
#include "formats/steps.hpp"
#include "support/unicode.hpp"

namespace puzzlesolve::cli {
namespace {

std::string statistics_line(const Solution& solution) {
  const Statistics& counts = solution.statistics;
  return format_text(
      "algorithm {}, heuristic {}, kernel {}, {}; nodes {} expanded, {} generated{}; time {}, "
      "set-up {}; memory {}{}",
      solution.algorithm, solution.heuristic.empty() ? "none" : solution.heuristic, solution.kernel,
      count_of(solution.threads, "thread"), with_commas(counts.expanded),
      with_commas(counts.generated),
      solution.remote_nodes > 0
          ? format_text(", {} on other ranks", with_commas(solution.remote_nodes))
          : "",
      duration_in_words(counts.seconds), duration_in_words(solution.setup_seconds),
      size_in_words(counts.peak_bytes),
      counts.max_depth == 0
          ? ""
          : format_text("; max frontier {}, max depth {}", with_commas(counts.max_frontier),
                        with_commas(counts.max_depth)));
}

class AsideWriter : public Writer {
  void deliver(std::string_view text, bool more_follows) override {
    if (more_follows && stop_requested) throw Stopped{Stop::cancelled};
    print_aside(text);
  }
};

}  // namespace

Reporter::Reporter(const Invocation& invocation, Output& output)
    : invocation_(invocation),
      output_(output),
      format_(invocation.format.value_or(Format::steps)),
      batch_(invocation.source->is_batch()),
      records_(output, format_ == Format::json, invocation.notation) {}

std::string Reporter::about(const Outcome& outcome, std::string_view text) const {
  return batch_ ? format_text("{}: {}", outcome.job.id, text) : std::string(text);
}

void Reporter::report(const Outcome& outcome) {
  for (const std::string& text : outcome.job.notes) print_note(about(outcome, text));
  if (const Puzzle* const puzzle = outcome.job.puzzle.get();
      puzzle != nullptr && (invocation_.explain || invocation_.stats)) {
    print_requested_note(about(
        outcome,
        format_text("start {}; goal {}{}{}", puzzle->wording().start(), puzzle->wording().goal(),
                    outcome.job.forms.empty() ? "" : "; read as ", outcome.job.forms)));
  }
  if (!outcome.job.puzzle) print_error(outcome.job.error);
  if (outcome.job.puzzle || batch_ || format_ == Format::json || format_ == Format::csv)
    write_result(outcome);
  started_ = true;
  if (outcome.job.puzzle) write_asides(outcome);
}

void Reporter::finish(bool was_interrupted) {
  if (!started_ && !was_interrupted) print_note("--batch found no puzzle in its input");
  if (format_ == Format::csv) records_.finish();
}

void Reporter::write_result(const Outcome& outcome) {
  if (format_ == Format::steps) {
    write_as_steps(outcome);
  } else if (format_ == Format::moves) {
    write_moves_line(outcome);
  } else if (format_ == Format::length) {
    output_ << (outcome.solved() ? std::to_string(outcome.solution.length()) : "") << "\n";
  } else if (format_ == Format::html) {
    write_player(outcome, invocation_.notation, output_);
  } else {
    records_.write(outcome.job, outcome.solution);
  }
}

void Reporter::write_moves_line(const Outcome& outcome) {
  if (outcome.solved())
    write_moves(*outcome.job.puzzle, outcome.solution.moves, invocation_.notation, output_);
  output_ << "\n";
}

void Reporter::write_as_steps(const Outcome& outcome) {
  constexpr std::uint64_t most_bytes = 1'000'000;
  if (batch_) output_ << (started_ ? "\n== " : "== ") << printable(outcome.job.id) << " ==\n";
  if (!batch_ && started_) output_ << "\n";
  if (!outcome.solved()) {
    const bool unsolvable = outcome.solution.status == Status::unsolvable;
    const char* const verdict = !outcome.job.puzzle ? "error: "
                                : unsolvable        ? "no solution exists: "
                                                    : "gave up: ";
    output_ << verdict << printable(reason_of(outcome.job, outcome.solution)) << "\n";
  } else if (const std::uint64_t bytes = size_of_steps(outcome);
             (!invocation_.format && bytes > most_bytes) || !has_time_for_steps(outcome)) {
    write_moves_line(outcome);
    output_.flush();
    print_note(about(
        outcome,
        format_text("{} The steps would fill {}, so these are the moves alone; {} prints them all",
                    length_line(outcome), size_in_words(bytes),
                    invocation_.format ? "a longer --time-limit" : "--format steps")));
  } else {
    if (invocation_.explain)
      output_ << "solvability: " << outcome.job.puzzle->solvability().reason << "\n\n";
    write_steps(outcome, invocation_.notation, {output_.is_terminal(), output_.takes_colour()},
                output_);
  }
}

void Reporter::write_asides(const Outcome& outcome) const {
  const Solution& solution = outcome.solution;
  std::vector<std::string> notes = solution.notes;
  const bool gave_up = solution.status == Status::limit;
  const bool searched = solution.algorithm != precheck;
  if (solution.solved() && !solution.optimal) {
    notes.push_back(format_text("this solution of {} moves is {}{}", solution.length(),
                                lack_of_proof(solution),
                                advice_without_proof(invocation_.request)));
  } else if (solution.status == Status::unsolvable &&
             (format_ == Format::moves || format_ == Format::length)) {
    notes.push_back("no solution exists: " + reason_of(outcome.job, solution));
  } else if (gave_up) {
    notes.push_back(format_text(
        "{}; a solution needs at least {}", solution.reason,
        solution.has_costs ? format_text("a cost of {}", solution.lower_bound)
                           : count_of(static_cast<std::uint64_t>(solution.lower_bound), "move")));
  }
  if (gave_up && searched && !invocation_.stats) notes.push_back(statistics_line(solution));
  if (gave_up && searched && !outcome.interrupted())
    notes.push_back(advice_after_limit(invocation_.request, *outcome.job.puzzle, solution));
  if (gave_up && solution.is_saved) notes.emplace_back("the same checkpoint resumes this search");
  if (invocation_.explain && !solution.tables.empty())
    notes.push_back("pattern databases: " + solution.tables);
  const bool explains_aside = invocation_.explain && format_ != Format::steps && outcome.solved();
  if (explains_aside) notes.push_back("solvability: " + outcome.job.puzzle->solvability().reason);

  const bool has_time = explains_aside && has_time_for_steps(outcome);
  if (explains_aside && !has_time)
    notes.emplace_back("the time limit leaves no time to explain the steps");

  // On one terminal, the notes belong below the result that they are about.
  if ((!notes.empty() || invocation_.stats) && output_.is_terminal()) output_.flush();
  for (const std::string& text : notes) print_note(about(outcome, text));
  if (invocation_.stats) print_requested_note(about(outcome, statistics_line(solution)));
  if (has_time && format_ != Format::html) {
    AsideWriter aside;
    write_steps(outcome, invocation_.notation, {}, aside);
    aside.flush();
  }
}

}  // namespace puzzlesolve::cli
