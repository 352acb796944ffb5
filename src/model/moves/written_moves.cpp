#include "model/moves/written_moves.hpp"

#include "input/forms.hpp"
#include "model/moves/move_lines.hpp"
#include "support/errors.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

namespace {

constexpr std::size_t piece_bytes = 1 << 17;

/// Where a long text may be cut: between states, lines, words or, at worst, letters.
std::size_t end_of_piece(std::string_view text) {
  for (const std::string_view gap : {"\n\n", "\n", ";", " "}) {
    if (const std::size_t at = text.rfind(gap);
        at != std::string_view::npos && at > text.size() / 2)
      return at + gap.size();
  }
  const std::size_t letter =
      text.find_last_not_of("0123456789,:", text.find_last_of("ULRDulrd") - 1);
  return letter > text.size() / 2 && letter < text.size() ? letter + 1 : text.size();
}

void play_runs(const Wording& wording, const std::vector<MoveRun>& runs, Notation notation,
               std::span<Replay> replays, const Budget& budget) {
  std::vector<WrittenMove> moves;
  for (const MoveRun& run : runs) {
    for (std::string_view rest = run.text; !rest.empty(); moves.clear()) {
      const std::string_view before = rest;
      if (!wording.take_move(rest, notation, moves))
        throw std::logic_error("a move reads differently the second time");
      for (WrittenMove& move : moves) {
        move.text = before.substr(0, before.size() - rest.size());
        if (move.piece.empty()) move.piece = run.piece;
        for (std::int64_t left = move.times; left > 0; --left) {
          budget.check();
          for (Replay& replay : replays) replay.play(move);
        }
      }
    }
  }
}

/// It gives a list or a table of moves, as a move on each line. It gives nothing for any other
/// text.
std::optional<std::string> listed_moves(std::string_view text) {
  const input::Expectation expected{input::subject::moves};
  try {
    for (const input::Form& form : input::forms_for(input::Scope::moves, expected)) {
      const input::Readings readings =
          form.read != nullptr ? form.read({expected, {text}}) : input::Readings();
      if (!readings.empty()) return readings[0][0].moves;
    }
  } catch (const input::Fault& fault) {
    throw InputError(fault.describe("the moves"));
  }
  return std::nullopt;
}

/// It returns its first remark, if it has any.
std::string replay_piece(const Wording& wording, MoveText piece, bool is_ours,
                         std::span<Replay> replays, const Budget& budget) {
  const Scene& scene = replays[0].playback->scene();
  const bool has_other_arrows = std::ranges::any_of(
      std::array{"←", "↑", "↓", "⬅", "⬆", "⬇"},
      [&](const char* arrow) { return piece.text.find(arrow) != std::string_view::npos; });
  Notation notation = replays[0].notation;
  std::string text;
  const std::optional<Scene> written = replays[0].playback->start_as_written();
  std::vector<SceneValues> written_states;
  std::vector<SceneValues> states;
  FoundMoves found;
  const auto read = [&](bool rightwards_parts) {
    text = input::with_arrows_as_letters(piece.text, rightwards_parts);
    if (written) written_states = take_shown_states(text, *written, is_ours);
    states = take_shown_states(text, scene, is_ours);
    found = find_moves(wording, {text, piece.first_line, piece.may_have_remarks}, notation,
                       scene.is_grid());
    return !found.runs.empty() || states.size() + written_states.size() > 1;
  };
  const bool has_moves = read(!has_other_arrows);
  if (!has_moves && found.other_numbers > 1 && scene.is_grid()) {
    notation = Notation::number;
    read(true);
  } else if (!has_moves && scene.is_grid()) {
    read(false);
  }
  play_runs(wording, found.runs, notation, replays, budget);
  for (std::size_t index = 0; found.runs.empty() && index < states.size(); ++index) {
    budget.check();
    for (Replay& replay : replays) replay.play_to(states[index]);
  }
  for (std::size_t index = 0; found.runs.empty() && index < written_states.size(); ++index) {
    budget.check();
    for (Replay& replay : replays)
      replay.play_to(replay.playback->state_written_as(written_states[index]));
  }
  return std::string(found.remark);
}

}  // namespace

std::string_view separator_before(std::string_view name) {
  return name.find_first_of("ULRD") == 0 ? "" : "; ";
}

void write_moves(const Puzzle& puzzle, const std::vector<MoveCode>& moves, Notation notation,
                 Writer& output) {
  MoveNamer namer(puzzle, notation);
  for (const MoveCode& move : moves) {
    const std::string name = namer.next(move);
    if (&move != moves.data())
      output << (puzzle.wording().names_moves_by_state(notation) ? " " : separator_before(name));
    output << name;
  }
}

std::string Replay::verdict() const {
  if (!illegal.empty()) return illegal;
  return format_text("{} {} move{}{}", solves() ? "solved in" : "not solved after", played,
                     played == 1 ? "" : "s",
                     playback->cost() == static_cast<Cost>(played)
                         ? ""
                         : format_text(", at a cost of {}", playback->cost()));
}

void Replay::play(const WrittenMove& move) {
  if (!illegal.empty()) return;
  const auto place = [&] { return format_text("move {}, {}", played + 1, in_quotes(move.text)); };
  try {
    MoveCode code = playback->resolve(move, notation);
    if (code == Playback::no_move) return;
    if (keeps_moves) code = playback->only_meaning(code);
    if (const auto fault = playback->play(code)) {
      illegal = format_text("{}, is illegal: {}", place(), *fault);
      return;
    }
    count(code);
  } catch (const InputError& error) {
    throw InputError(format_text("{}: {}", place(), error.what()));
  }
}

void Replay::play_to(const SceneValues& state) {
  if (!illegal.empty() || state == playback->scene().values) return;
  const std::optional<MoveCode> move = state.empty() ? std::nullopt : playback->move_towards(state);
  if (move && !playback->play(*move) && state == playback->scene().values) return count(*move);
  illegal = format_text("move {} is illegal: no one move leads to the next state that is shown",
                        played + 1);
}

void Replay::count(MoveCode move) {
  const std::optional<MoveCode> joined =
      played > 0 ? playback->join(last_move, move) : std::nullopt;
  last_move = joined.value_or(move);
  if (!joined) ++played;
  if (!keeps_moves) return;
  moves.resize(played);
  moves.back() = last_move;
}

void replay_text(const Wording& wording, Input& input, std::span<Replay> replays,
                 const Budget& budget) {
  const bool may_be_json = begins_with_any(trim(input.peek(piece_bytes)), "{[");
  const std::string_view opening = input.peek(may_be_json ? input::max_board_bytes : piece_bytes);
  const std::optional<std::string> listed =
      input.all_at_hand() ? listed_moves(opening) : std::nullopt;
  if (listed) input = Input::of_text(*listed, input.name(), budget);
  std::string remark;
  bool is_ours = false;
  for (std::uint64_t line = 1; !input.at_end();) {
    const std::string_view text = input.peek(piece_bytes).substr(0, piece_bytes + 1);
    const std::string_view piece =
        text.substr(0, text.size() > piece_bytes ? end_of_piece(text) : text.size());
    is_ours |= piece.starts_with("start   ") || piece.find("\nstart   ") != std::string_view::npos;
    remark = replay_piece(wording, {piece, line, !listed}, is_ours, replays, budget);
    line += std::ranges::count(piece, '\n');
    input.skip(piece.size());
  }
  if (replays[0].played == 0 && replays[0].illegal.empty() && !remark.empty())
    throw InputError(format_text("there is the remark {}, but no move such as {}",
                                 in_quotes(remark), wording.move_examples()));
}

std::vector<MoveCode> read_solution(const Puzzle& puzzle, Input input, Notation notation,
                                    const Budget& budget) {
  Replay replay{puzzle.playback(), notation, true};
  replay_text(puzzle.wording(), input, {&replay, 1}, budget);
  if (!replay.solves())
    throw InputError("the moves to shorten do not solve the puzzle: " + replay.verdict());
  return std::move(replay.moves);
}

}  // namespace puzzlesolve
