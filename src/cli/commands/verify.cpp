#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "formats/player.hpp"
#include "formats/scene_text.hpp"
#include "formats/verdicts.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::cli {
namespace {

/// It marks one of many answers. Whatever is wrong with it is its verdict, and stops no other.
Marking mark_among_many(Marker& marker, const std::function<Input(const Budget&)>& open,
                        Notation notation, Budget&& budget) {
  try {
    return marker.mark(open(budget), notation, budget);
  } catch (const InputError& error) {
    return {format_text("error: {}", error.what())};
  } catch (const Stopped& stopped) {
    if (stopped.cause == Stop::cancelled) throw;
    return {format_text("gave up: {}", describe(stopped.cause)), exit_code::limit};
  }
}

Marking mark_record(const Invocation& invocation, SolverCore& solver, const Job& job) {
  if (job.answer && !job.answer->reason.empty() && trim(job.answer->moves).empty())
    return {"no answer: " + job.answer->reason, exit_code::unsolvable};
  if (!job.puzzle) return {"error: " + job.error};
  const WrittenAnswer& answer = *job.answer;
  Marker marker(solver, *job.puzzle, invocation.request, {.review = invocation.review});
  Marking marking = mark_among_many(
      marker, [&](const Budget& budget) { return Input::of_text(answer.moves, job.id, budget); },
      answer.notation, solver.budget_for(invocation.request));
  if (answer.cost && marking.replay && marking.replay->solves() &&
      answer.cost != marking.replay->playback->cost())
    marking.verdict += format_text(
        "; but its record has a cost of {}, so give the --cost or --metric that it was solved with",
        *answer.cost);
  return marking;
}

/// It prints each verdict as it comes.
class VerdictList {
 public:
  explicit VerdictList(const Invocation& invocation)
      : format_(invocation.format.value_or(Format::text)), has_review_(invocation.review) {
    if (format_ == Format::html)
      throw InputError(
          "--format html plays one solution, so it does not go with --batch or --answers");
  }

  void add(const std::string& id, const Marking& marking) {
    if (marking.code == exit_code::interrupted) stop_requested = false;
    if (format_ == Format::csv && highest_code < 0) write_verdicts_header(has_review_, output_);
    if (format_ == Format::text) {
      output_.print("{}: {}\n", printable(id), printable(marking.verdict));
      if (!marking.review.empty())
        output_ << review_table(marking.review, output_.takes_colour()) << "\n";
    } else {
      write_verdict(id, marking, format_, has_review_, output_);
    }
    output_.flush();
    highest_code = std::max(highest_code, marking.code);
  }

  int highest_code = -1;

 private:
  Format format_;
  bool has_review_;
  Output output_;
};

int verify_sheet(const Invocation& invocation, SolverCore& solver) {
  if (invocation.moves || !invocation.answers.empty())
    throw InputError(
        "with --batch the moves stand beside each board, so --moves and --answers do not apply");
  VerdictList verdicts(invocation);
  while (verdicts.highest_code != exit_code::interrupted) {
    const PendingJob pending = invocation.source->next(until_signalled());
    if (!pending) break;
    const Job job = pending();
    for (const std::string& note : job.notes) print_note(format_text("{}: {}", job.id, note));
    verdicts.add(job.id, mark_record(invocation, solver, job));
  }
  if (verdicts.highest_code < 0) throw InputError("there are no answers to verify");
  return verdicts.highest_code;
}

int verify_files(const Invocation& invocation, SolverCore& solver, const Job& job) {
  VerdictList verdicts(invocation);
  Marker marker(solver, *job.puzzle, invocation.request, {true, invocation.review});
  for (const std::string& path : invocation.answers) {
    const auto open = [&](const Budget& budget) { return Input(path, budget); };
    verdicts.add(path, mark_among_many(marker, open, invocation.notation,
                                       solver.budget_for(invocation.request)));
    if (verdicts.highest_code == exit_code::interrupted) break;
  }
  return verdicts.highest_code;
}

void write_in_words(const Marking& marking, Output& output) {
  if (!marking.review.empty())
    output << review_table(marking.review, output.takes_colour()) << "\n";
  output << marking.verdict << "\n";
  if (marking.replay->solves()) return;
  const Scene& scene = marking.replay->playback->scene();
  output << "the state reached:\n";
  ScenePainter(scene, {output.is_terminal(), output.takes_colour()}).paint(scene, output);
  if (!scene.is_grid()) output << '\n';
}

int verify_one(const Invocation& invocation, SolverCore& solver, const Job& job) {
  const Format format = invocation.format.value_or(Format::text);
  Budget budget = solver.budget_for(invocation.request);
  const Marking marking = Marker(solver, *job.puzzle, invocation.request,
                                 {.review = invocation.review || format == Format::html})
                              .mark(open_moves(invocation, budget), invocation.notation, budget);
  if (marking.code == exit_code::interrupted) stop_requested = false;
  Output output;
  if (format == Format::csv) write_verdicts_header(invocation.review, output);
  if (format == Format::html) {
    write_reviewed_player(*job.puzzle, marking, output);
  } else if (format == Format::text) {
    write_in_words(marking, output);
  } else {
    write_verdict(job.id, marking, format, invocation.review, output);
  }
  output.commit();
  return marking.code;
}

}  // namespace

int run_verify(const Invocation& invocation, SolverCore& solver) {
  PuzzleSource& source = *invocation.source;
  if (source.is_batch()) return verify_sheet(invocation, solver);
  if (invocation.moves.has_value() != invocation.answers.empty())
    throw InputError(
        "verify needs one of --moves TEXT, --moves - to read them from standard input, and "
        "--answers FILE...");
  const Job job = only_job(source);
  return invocation.moves ? verify_one(invocation, solver, job)
                          : verify_files(invocation, solver, job);
}

}  // namespace puzzlesolve::cli
