#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "formats/json.hpp"
#include "formats/scene_text.hpp"
#include "model/written_moves.hpp"
#include "support/errors.hpp"
#include "support/input.hpp"
#include "support/words.hpp"

namespace puzzlesolve::cli {
namespace {

std::string against_optimum(const Solution& best, Cost cost) {
  if (!best.solved())
    return format_text("the optimum is at least {}, but {} before it was found", best.lower_bound,
                       best.reason);
  const Cost excess = cost - best.cost;
  return excess == 0 ? "that is optimal"
                     : format_text("that is {} more than the optimum of {}", excess, best.cost);
}

struct Marking {
  std::string verdict;
  int code = exit_code::bad_input;
  std::optional<Replay> replay = std::nullopt;
  std::optional<Cost> optimum = std::nullopt;
};

/// Throws InputError, and at a limit on the replay.
Marking mark(const Invocation& invocation, SolverCore& solver, const Puzzle& puzzle, Input moves,
             Notation notation, Budget& budget) {
  // Mixing up the two directions is the commonest slip.
  const Notation other = notation == Notation::blank ? Notation::tile : Notation::blank;
  std::array replays = {Replay{puzzle.playback(), notation}, Replay{puzzle.playback(), other}};
  replay_text(puzzle, moves, std::span(replays).first(notation == Notation::number ? 1 : 2),
              budget);
  const bool solves = replays[0].solves();
  Marking marking{replays[0].verdict(), solves ? exit_code::solved : exit_code::unsolvable};
  if (!solves && replays[1].played > 0 && replays[1].solves())
    marking.verdict += format_text("; these moves do solve it with --notation {}",
                                   other == Notation::tile ? "tile" : "blank");
  if (solves && invocation.request.must_prove) {
    const Solution best = solver.solve(puzzle, invocation.request, budget, 0);
    marking.verdict += "; " + against_optimum(best, replays[0].playback->cost());
    if (best.solved()) marking.optimum = best.cost;
    if (!best.solved()) marking.code = exit_code_for(best.stop);
    stop_requested = false;
  }
  marking.replay = std::move(replays[0]);
  return marking;
}

void write_json(const std::string& id, const Marking& marking, Output& output) {
  const std::optional<Replay>& replay = marking.replay;
  JsonWriter json(output);
  json.open("{").field("id", id).field("solves", replay && replay->solves());
  json.field("played", replay ? replay->played : 0).field("optimum", marking.optimum);
  json.field("state", replay ? std::optional(ScenePainter::one_line(replay->playback->scene()))
                             : std::nullopt);
  json.field("verdict", marking.verdict)
      .field("cost", replay ? replay->playback->cost() : 0)
      .close("}");
  output << "\n";
}

Marking mark_answer(const Invocation& invocation, SolverCore& solver, const Job& job) {
  if (job.answer && !job.answer->reason.empty() && trim(job.answer->moves).empty())
    return {"no answer: " + job.answer->reason, exit_code::unsolvable};
  if (!job.puzzle) return {"error: " + job.error};
  const WrittenAnswer& answer = *job.answer;
  Budget budget = solver.budget_for(invocation.request);
  try {
    Marking marking = mark(invocation, solver, *job.puzzle,
                           Input::of_text(answer.moves, job.id, budget), answer.notation, budget);
    if (answer.cost && marking.replay->solves() && answer.cost != marking.replay->playback->cost())
      marking.verdict += format_text(
          "; but its record has a cost of {}, so give the --cost or --metric that it was solved "
          "with",
          *answer.cost);
    return marking;
  } catch (const InputError& error) {
    return {format_text("error: {}", error.what())};
  } catch (const Stopped& stopped) {
    if (stopped.cause == Stop::cancelled) throw;
    return {format_text("gave up: {}", describe(stopped.cause)), exit_code::limit};
  }
}

int verify_batch(const Invocation& invocation, SolverCore& solver) {
  if (invocation.moves)
    throw InputError("with --batch the moves stand beside each board, so --moves does not apply");
  Output output;
  int highest = -1;
  while (highest != exit_code::interrupted) {
    const PendingJob pending = invocation.source->next(until_signalled());
    if (!pending) break;
    const Job job = pending();
    for (const std::string& note : job.notes) print_note(format_text("{}: {}", job.id, note));
    const Marking marking = mark_answer(invocation, solver, job);
    if (invocation.format == Format::json) {
      write_json(job.id, marking, output);
    } else {
      output.print("{}: {}\n", printable(job.id), printable(marking.verdict));
    }
    output.flush();
    highest = std::max(highest, marking.code);
  }
  if (highest < 0) throw InputError("there are no answers to verify");
  return highest;
}

}  // namespace

int run_verify(const Invocation& invocation, SolverCore& solver) {
  PuzzleSource& source = open_source(invocation);
  if (source.is_batch()) return verify_batch(invocation, solver);
  if (!invocation.moves)
    throw InputError("verify needs --moves TEXT, or --moves - to read them from standard input");
  const Job job = only_job(source);
  Budget budget = solver.budget_for(invocation.request);
  const Marking marking = mark(invocation, solver, *job.puzzle, open_moves(invocation, budget),
                               invocation.notation, budget);
  Output output;
  if (invocation.format == Format::json) {
    write_json(job.id, marking, output);
  } else {
    output << marking.verdict << "\n";
    if (const Scene& scene = marking.replay->playback->scene(); !marking.replay->solves()) {
      output << "the state reached:\n";
      ScenePainter(scene, {output.is_terminal(), output.takes_colour()}).paint(scene, output);
      if (!scene.is_grid()) output << '\n';
    }
  }
  output.commit();
  return marking.code;
}

}  // namespace puzzlesolve::cli
