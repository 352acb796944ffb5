#include "model/written_moves.hpp"

#include "support/errors.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

std::string Replay::verdict() const {
  if (!illegal.empty()) return illegal;
  return format_text("{} {} move{}{}", solves() ? "solved in" : "not solved after", played,
                     played == 1 ? "" : "s",
                     playback->cost() == static_cast<Cost>(played)
                         ? ""
                         : format_text(", at a cost of {}", playback->cost()));
}

void Replay::play(const std::string& word) {
  if (!illegal.empty()) return;
  const auto place = [&] { return format_text("move {}, {}", played + 1, in_quotes(word)); };
  try {
    const MoveCode move = playback->parse(word, notation);
    if (const auto fault = playback->play(move)) {
      illegal = format_text("{}, is illegal: {}", place(), *fault);
      return;
    }
    ++played;
    if (keeps_moves) moves.push_back(move);
  } catch (const InputError& error) {
    throw InputError(format_text("{}: {}", place(), error.what()));
  }
}

void replay_text(const Puzzle& puzzle, Input& input, std::span<Replay> replays,
                 const Budget& budget) {
  constexpr std::size_t longest_move = 4096;
  std::uint64_t position = 1;
  std::uint64_t moves = 0;
  for (std::string text; !input.at_end() || !text.empty();) {
    text += plain_text(input.take_some());
    std::string_view rest = text;
    while (rest.size() > (input.at_end() ? 0 : longest_move)) {
      // A mark before a colon is the name of a piece.
      if (move_separators.find(rest[0]) != std::string_view::npos &&
          (rest[0] <= ' ' || !rest.substr(1).starts_with(':'))) {
        rest.remove_prefix(1);
        continue;
      }
      const std::uint64_t place = position + text.size() - rest.size();
      WrittenMove move;
      try {
        move = puzzle.take_move(rest, replays[0].notation);
      } catch (const InputError& error) {
        throw InputError(format_text("at character {} of the moves, {}", place, error.what()));
      }
      for (; move.times > 0; --move.times) {
        if (++moves % 256 == 0) budget.check();
        for (Replay& replay : replays) replay.play(move.word);
      }
      for (const std::string& word : move.then) {
        if (++moves % 256 == 0) budget.check();
        for (Replay& replay : replays) replay.play(word);
      }
    }
    position += text.size() - rest.size();
    text.erase(0, text.size() - rest.size());
  }
}

std::vector<MoveCode> read_solution(const Puzzle& puzzle, Input input, Notation notation,
                                    const Budget& budget) {
  Replay replay{puzzle.playback(), notation, true};
  replay_text(puzzle, input, {&replay, 1}, budget);
  if (!replay.solves())
    throw InputError("the moves to shorten do not solve the puzzle: " + replay.verdict());
  return std::move(replay.moves);
}

}  // namespace puzzlesolve
