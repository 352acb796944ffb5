#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "formats/json.hpp"
#include "formats/scene_text.hpp"
#include "model/written_moves.hpp"
#include "support/errors.hpp"
#include "support/input.hpp"

namespace puzzlesolve::cli {
namespace {

std::string against_optimum(const Solution& best, std::uint64_t length) {
  if (!best.solved())
    return fmt::format("the optimum is at least {}, but {} before it was found", best.lower_bound,
                       best.reason);
  const std::uint64_t excess = length - best.moves.size();
  return excess == 0 ? "that is optimal"
                     : fmt::format("that is {} more than the optimum of {}", excess, best.length());
}

}  // namespace

int run_verify(const Invocation& invocation, Solver& solver) {
  if (!invocation.moves)
    throw InputError("verify needs --moves TEXT, or --moves - to read them from standard input");
  PuzzleSource& source = open_source(invocation);
  const Job job = only_job(source);
  const Notation other = invocation.notation == Notation::blank ? Notation::tile : Notation::blank;
  std::array replays = {Replay{job.puzzle->playback(), invocation.notation},
                        Replay{job.puzzle->playback(), other}};
  const Replay& replay = replays[0];
  Budget budget = solver.budget_for(invocation.request);
  const Stop stop = until_stopped([&] {
    Input input = open_moves(invocation, budget);
    replay_text(*job.puzzle, input, replays, budget);
  });
  if (stop != Stop::none) {
    print_error(
        fmt::format("gave up after {}: {}", count_of(replay.played, "move"), describe(stop)));
    return exit_code_for(stop);
  }

  std::string verdict = replay.verdict();
  int code = replay.solves() ? exit_code::solved : exit_code::unsolvable;
  if (!replay.solves() && replays[1].solves()) {
    verdict += fmt::format("; these moves do solve it with --notation {}",
                           other == Notation::tile ? "tile" : "blank");
  }
  Solution best;
  if (replay.solves() && invocation.request.must_prove) {
    best = solver.solve(*job.puzzle, invocation.request, budget, 0);
    verdict += "; " + against_optimum(best, replay.played);
    if (!best.solved()) code = exit_code_for(best.stop);
    stop_requested = false;
  }

  Output output;
  const Scene& scene = replay.playback->scene();
  if (invocation.format == Format::json) {
    JsonWriter json(output);
    json.open("{")
        .field("id", job.id)
        .field("solves", replay.solves())
        .field("played", replay.played);
    json.field("optimum", best.solved() ? std::optional(best.length()) : std::nullopt);
    json.field("state", ScenePainter::one_line(scene)).field("verdict", verdict).close("}");
    output << "\n";
  } else {
    output << verdict << "\n";
    if (!replay.solves())
      output << "the state reached:\n"
             << ScenePainter(scene, {output.is_terminal(), output.takes_colour()}).paint(scene);
  }
  output.commit();
  return code;
}

}  // namespace puzzlesolve::cli
