#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "formats/json.hpp"
#include "formats/scene_text.hpp"
#include "support/errors.hpp"
#include "support/input.hpp"

namespace puzzlesolve::cli {
namespace {

struct Replay {
  std::unique_ptr<Playback> playback;
  Notation notation;
  std::uint64_t played = 0;
  std::string illegal = {};  ///< about the move after those played

  [[nodiscard]] bool solves() const { return illegal.empty() && playback->at_goal(); }

  void play(const std::string& word) {
    if (!illegal.empty()) return;
    const auto place = [&] { return fmt::format("move {}, {}", played + 1, in_quotes(word)); };
    try {
      if (const auto fault = playback->play(playback->parse(word, notation))) {
        illegal = fmt::format("{}, is illegal: {}", place(), *fault);
      } else {
        ++played;
      }
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", place(), error.what()));
    }
  }
};

/// Plays the text's moves as they arrive, in the notation that was asked for and in the other.
void replay_text(const Puzzle& puzzle, Input& input, std::array<Replay, 2>& replays,
                 const Budget& budget) {
  constexpr std::size_t longest_move = 4096;
  std::uint64_t position = 1;
  std::uint64_t moves = 0;
  for (std::string text; !input.at_end() || !text.empty();) {
    text += plain_text(input.take_some());
    std::string_view rest = text;
    while (rest.size() > (input.at_end() ? 0 : longest_move)) {
      if (move_separators.find(rest[0]) != std::string_view::npos) {
        rest.remove_prefix(1);
        continue;
      }
      const std::uint64_t place = position + text.size() - rest.size();
      WrittenMove move;
      try {
        move = puzzle.take_move(rest);
      } catch (const InputError& error) {
        throw InputError(fmt::format("at character {} of the moves, {}", place, error.what()));
      }
      for (; move.times > 0; --move.times) {
        if (++moves % 256 == 0) budget.check();
        for (Replay& replay : replays) replay.play(move.word);
      }
    }
    position += text.size() - rest.size();
    text.erase(0, text.size() - rest.size());
  }
}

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
  const bool piped = invocation.moves == "-";
  if (const auto paths = source.input_paths();
      piped && std::count(paths.begin(), paths.end(), "-") > 0) {
    throw InputError("standard input cannot give both the puzzle and the moves");
  }
  const Job job = only_job(source);
  const Notation other = invocation.notation == Notation::blank ? Notation::tile : Notation::blank;
  std::array replays = {Replay{job.puzzle->playback(), invocation.notation},
                        Replay{job.puzzle->playback(), other}};
  const Replay& replay = replays[0];
  Budget budget = solver.budget_for(invocation.request);
  const Stop stop = until_stopped([&] {
    Input input = piped ? Input("-", budget) : Input::of_text(*invocation.moves, "--moves", budget);
    replay_text(*job.puzzle, input, replays, budget);
  });
  if (stop != Stop::none) {
    print_error(
        fmt::format("gave up after {}: {}", count_of(replay.played, "move"), describe(stop)));
    return exit_code_for(stop);
  }

  const std::string played = fmt::format("{} move{}", replay.played, replay.played == 1 ? "" : "s");
  std::string verdict = replay.solves()           ? "solved in " + played
                        : !replay.illegal.empty() ? replay.illegal
                                                  : "not solved after " + played;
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
