// A libFuzzer target. The readers must refuse any bytes cleanly, or give puzzles that are sound and
// read back the same from their one-line form, and moves that can be replayed.
#include <algorithm>
#include <cstdlib>

#include "input/record_reader.hpp"
#include "input/values.hpp"
#include "model/moves/written_moves.hpp"
#include "puzzles/blocks/playback.hpp"
#include "puzzles/blocks/text/piece_moves.hpp"
#include "puzzles/blocks/text/tray_reader.hpp"
#include "puzzles/lloyd/playback.hpp"
#include "puzzles/lloyd/rules/solvability.hpp"
#include "puzzles/lloyd/text/board_check.hpp"
#include "puzzles/rules/logic/invariants.hpp"
#include "puzzles/rules/logic/promises.hpp"
#include "puzzles/rules/rule_playback.hpp"
#include "puzzles/water/text/transfer_text.hpp"
#include "support/errors.hpp"

namespace puzzlesolve::fuzzing {
namespace {

using Content = input::RecordReader::Content;
using input::Fault;
using WrittenMoves = std::vector<WrittenMove>;

/// Only as much of a puzzle as the reader of moves needs, without its searches.
class MoveTaker : public Puzzle {
 public:
  using Take = std::function<bool(std::string_view&, Notation, WrittenMoves&)>;

  explicit MoveTaker(Take take) : take_(std::move(take)) {}

  bool take_move(std::string_view& text, Notation notation, WrittenMoves& moves) const override {
    return take_(text, notation, moves);
  }

  void replay(std::unique_ptr<Playback> playback, std::string_view text, Notation notation) const {
    const Budget budget({.limits = {.seconds = 0.2}});
    Input input = Input::of_text(text, "fuzz", budget);
    Replay replayed{std::move(playback), notation};
    until_stopped([&] { replay_text(*this, input, {&replayed, 1}, budget); });
  }

 private:
  std::string description() const override { std::abort(); }
  std::string start_text() const override { std::abort(); }
  std::string goal_text() const override { std::abort(); }
  std::string identity() const override { std::abort(); }
  Solvability solvability() const override { std::abort(); }
  std::unique_ptr<Playback> playback() const override { std::abort(); }
  std::string move_name(MoveCode /*move*/, Notation /*notation*/) const override { std::abort(); }
  Plan automatic_plan(const Request& /*request*/, unsigned /*level*/,
                      const Context& /*context*/) const override {
    std::abort();
  }
  std::unique_ptr<Engine> engine(const Method& /*method*/, Context& /*context*/) const override {
    std::abort();
  }
  DistanceCounts<SceneValues> explore(std::size_t /*samples*/,
                                      Context& /*context*/) const override {
    std::abort();
  }

  Take take_;
};

/// A refusal is a right answer to bad input.
template <class Read>
void read_or_refuse(const Read& read) {
  try {
    read();
  } catch (const InputError&) {
    return;
  } catch (const Fault&) {
    return;
  }
}

void check_sound(const lloyd::CheckedBoard& checked) {
  const lloyd::Board& board = checked.board;
  const bool sound = std::ssize(board.start) == board.shape.cells() &&
                     board.kinds() + 1 == std::ssize(board.labels) &&
                     std::ranges::is_permutation(board.start, board.goal);
  if (!sound || check_solvability(board).reason.empty()) std::abort();
  if (!checked.has_goal_by_name || board.blanks() == 0) return;
  const lloyd::Board other = with_named_goal(board, input::NamedGoal::last);
  input::Directives unused;
  try {
    const input::CellGrid again =
        input::grid_of_text(one_line(other, other.start),
                            input::Size{board.shape.width, board.shape.height}, {}, unused);
    if (lloyd::check_board({again}, {}).board.start != other.start) std::abort();
  } catch (const Fault&) {
    std::abort();
  }
}

void replay_on_board(const lloyd::Board& board, std::string_view moves, Notation notation) {
  MoveTaker([&](std::string_view& text, Notation asked, WrittenMoves& taken) {
    std::optional<WrittenMove> move = take_board_move(text, board, asked);
    if (move) taken.push_back(std::move(*move));
    return move.has_value();
  }).replay(std::make_unique<lloyd::BoardPlayback>(board), moves, notation);
}

void replay_in_tray(const blocks::Tray& tray, std::string_view moves) {
  MoveTaker([&](std::string_view& text, Notation /*notation*/, WrittenMoves& taken) {
    return take_piece_move(tray, text, taken);
  }).replay(tray_playback(tray), moves, Notation::blank);
}

void read_boards(std::string_view bytes, Content content, const input::Expectation& expected,
                 const input::BoardSpec& options) {
  const Budget budget{Options()};
  input::RecordReader reader(Input::of_text(bytes, "fuzz", budget), content, expected,
                             [](std::string_view) {});
  while (const input::PendingRecord pending = reader.next()) {
    const input::Record record = pending();
    if (record.fault) continue;
    read_or_refuse([&] {
      lloyd::CheckedBoard checked = lloyd::check_board(record, options);
      check_sound(checked);
      checked.board.multi_tile = !record.metric.empty();
      replay_on_board(checked.board, record.moves.value_or(""),
                      record.notation.empty() ? Notation::blank : Notation::tile);
    });
  }
}

void read_trays(std::string_view bytes, Content content, const blocks::TrayOptions& options) {
  const Budget budget{Options()};
  blocks::TrayReader reader(Input::of_text(bytes, "fuzz", budget), content, options);
  while (const std::optional<blocks::TraySpec> spec = reader.next()) {
    if (spec->fault) continue;
    read_or_refuse([&] {
      std::vector<std::string> notes;
      const blocks::Tray tray = check_tray(*spec, options, notes);
      if (start_text(tray).empty() || goal_text(tray).empty()) std::abort();
      replay_in_tray(tray, spec->moves.value_or(""));
    });
  }
}

/// Each backward rule must lead to a state from which its own rule leads back.
void read_rules(std::string_view bytes) {
  const rules::RuleFile file = rules::read_psvn(bytes);
  const rules::RuleSet& set = file.set;
  if (set.rules.size() > 2000) return;
  const rules::Values start(set.sizes.size());
  refutation(set, rules::Orbits(set), start);
  promises_hold(set, set.rules, start);
  for (const rules::Rule& back : set.reversed(2000).value_or(rules::RuleSet{}).rules) {
    const rules::Values after = rules::Rule{.effect = {back.test.facts}}.applied_to(start);
    const rules::Values before = back.applied_to(after);
    const rules::Rule& rule = set.rules[back.origin];
    if (!rule.test.matches(before.data()) || rule.applied_to(before) != after) std::abort();
  }
  MoveTaker([&](std::string_view& text, Notation /*notation*/, WrittenMoves& taken) {
    const std::optional<MoveCode> label = take_label(file, text);
    if (label) taken.push_back({.code = *label});
    return label.has_value();
  }).replay(rule_playback(file, start), "rule_1, rule_2", Notation::blank);
}

void read_moves(std::string_view bytes) {
  lloyd::Board board = lloyd::numbered_board({3, 3}, input::NamedGoal::snail);
  board.multi_tile = bytes.size() % 2 == 0;
  board.wraps = bytes.size() % 3 == 0;
  read_or_refuse([&] { replay_on_board(board, bytes, Notation::blank); });
  read_or_refuse([&] { replay_on_board(board, bytes, Notation::number); });
  read_or_refuse([&] {
    replay_in_tray({3, std::vector<bool>(9), {{"A", {0, 1}}, {"B", {4}}}}, bytes);
  });
  if (!bytes.empty()) read_or_refuse([&] { water::take_transfer(bytes, {3, 5}); });
}

void read_as_everything(std::string_view bytes) {
  for (const Content content : {Content::one_board, Content::boards, Content::answers}) {
    read_or_refuse([&] { read_boards(bytes, content, {}, {}); });
    read_or_refuse([&] {
      read_boards(bytes, content, {input::Size{3, 2}}, {.goal_name = input::NamedGoal::snail});
    });
    read_or_refuse(
        [&] { read_trays(bytes, content, {.lists_rectangles = bytes.size() % 4 == 0}); });
    read_or_refuse([&] { read_trays(bytes, content, {.has_cars = true}); });
  }
  read_or_refuse([&] { read_rules(bytes); });
  read_moves(bytes);
}

}  // namespace
}  // namespace puzzlesolve::fuzzing

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  puzzlesolve::fuzzing::read_as_everything({reinterpret_cast<const char*>(data), size});
  return 0;
}
