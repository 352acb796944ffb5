#include "arguments/settings.hpp"
#include "commands/commands.hpp"
#include "common/errors.hpp"
#include "common/words.hpp"
#include "formats/escaping.hpp"
#include "formats/scene_text.hpp"
#include "io/input.hpp"
#include "io/output.hpp"
#include "jobs/registry.hpp"
#include "jobs/solver.hpp"

namespace puzzlesolve::cli {
namespace {

constexpr std::size_t max_move_bytes = 500'000'000;

struct Replay {
  std::unique_ptr<Playback> playback;
  std::uint64_t played = 0;
  std::string illegal = {};  ///< about the move after those played

  [[nodiscard]] bool solves() const { return illegal.empty() && playback->at_goal(); }
};

Replay replay_text(const Puzzle& puzzle, std::string_view text, Notation notation) {
  Replay replay{puzzle.playback()};
  puzzle.split_moves(text, [&](std::string_view word) {
    if (stop_requested) throw Interrupted();
    if (!replay.illegal.empty()) return;
    const auto place = [&] { return concat("move ", replay.played + 1, ", ", in_quotes(word)); };
    try {
      const std::optional<std::string> fault =
          replay.playback->play(replay.playback->parse(word, notation));
      if (fault) replay.illegal = concat(place(), ", is illegal: ", *fault);
    } catch (const InputError& error) {
      throw InputError(concat(place(), ": ", error.what()));
    }
    if (replay.illegal.empty()) ++replay.played;
  });
  return replay;
}

std::string read_moves(const Arguments& arguments) {
  const std::optional<std::string> given = arguments.text("moves");
  if (!given)
    throw InputError("verify needs --moves TEXT, or --moves - to read them from standard input");
  if (*given != "-") return plain_text(*given);
  if (arguments.puzzle->name == "lloyd" && !arguments.has("board") &&
      (arguments.operands.empty() || arguments.operands[0] == "-")) {
    throw InputError("standard input cannot give both the board and the moves");
  }
  Input input("-");
  const std::string_view text = input.peek(max_move_bytes);
  if (text.size() > max_move_bytes)
    throw InputError(concat("the moves are over ", size_in_words(max_move_bytes)));
  return plain_text(text);
}

std::string against_optimum(const Solution& best, std::uint64_t length) {
  if (!best.solved())
    return concat("the optimum is at least ", best.lower_bound, ", but ", best.reason,
                  " before it was found");
  const std::uint64_t excess = length - best.moves.size();
  return excess == 0 ? "that is optimal"
                     : concat("that is ", excess, " more than the optimum of ", best.length());
}

}  // namespace

int run_verify(const Arguments& arguments) {
  const Notation notation = read_notation(arguments);
  const bool as_json = arguments.word("format") == "json";
  Resources resources(arguments);
  const std::string moves = read_moves(arguments);
  const Job job = only_job(arguments, resources.tables);
  const Replay replay = replay_text(*job.puzzle, moves, notation);
  const std::string played = concat(replay.played, replay.played == 1 ? " move" : " moves");

  std::string verdict = replay.solves()           ? concat("solved in ", played)
                        : !replay.illegal.empty() ? replay.illegal
                                                  : concat("not solved after ", played);
  int code = replay.solves() ? exit_code::solved : exit_code::unsolvable;
  const Notation other = notation == Notation::blank ? Notation::tile : Notation::blank;
  if (!replay.solves() && replay_text(*job.puzzle, moves, other).solves()) {
    verdict += concat("; these moves do solve it with --notation ",
                      other == Notation::tile ? "tile" : "blank");
  }
  Solution best;
  if (replay.solves() && arguments.has("optimal")) {
    best = Solver{{.must_prove = true}, resources}.solve({*job.puzzle});
    verdict += "; " + against_optimum(best, replay.played);
    if (!best.solved())
      code = best.stop == Stop::cancelled ? exit_code::interrupted : exit_code::limit;
  }

  Output output;
  const Scene& scene = replay.playback->scene();
  if (as_json) {
    output << concat("{\"id\":", json_string(job.id),
                     ",\"solves\":", replay.solves() ? "true" : "false",
                     ",\"played\":", replay.played,
                     ",\"optimum\":", best.solved() ? concat(best.length()) : "null",
                     ",\"state\":", json_string(ScenePainter::one_line(scene)),
                     ",\"verdict\":", json_string(verdict), "}\n");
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
