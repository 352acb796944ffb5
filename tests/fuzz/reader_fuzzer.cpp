// A libFuzzer target. The readers must refuse any bytes cleanly, or give puzzles that are sound and
// read back the same from their one-line form, and moves that can be replayed.
#include <algorithm>
#include <cstdlib>

#include "input/grid.hpp"
#include "input/record_reader.hpp"
#include "model/moves/written_moves.hpp"
#include "puzzles/blocks/playback.hpp"
#include "puzzles/blocks/text/tray_check.hpp"
#include "puzzles/lloyd/playback.hpp"
#include "puzzles/lloyd/space/solvability.hpp"
#include "puzzles/lloyd/text/board_check.hpp"
#include "puzzles/rules/logic/invariants.hpp"
#include "puzzles/rules/rule_playback.hpp"
#include "puzzles/water/water.hpp"
#include "support/errors.hpp"

namespace puzzlesolve::fuzzing {
namespace {

using Content = input::RecordReader::Content;
using input::Fault;
using WrittenMoves = std::vector<WrittenMove>;

/// It has only as much of a puzzle's wording as the reader of moves needs.
class MoveTaker : public Wording {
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
  [[nodiscard]] std::string start() const override { std::abort(); }
  [[nodiscard]] std::string goal() const override { std::abort(); }
  [[nodiscard]] std::string move_name(MoveCode /*move*/, Notation /*notation*/) const override {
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
  input::Notes unused;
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

template <class Checked, class Use>
void read_records(std::string_view bytes, Content content, input::Expectation expected,
                  const Use& use) {
  const Budget budget{Options()};
  expected.is_batch = content != Content::one_board;
  input::RecordReader reader(Input::of_text(bytes, "fuzz", budget), content, expected,
                             [](std::string_view) {});
  while (const input::PendingRecord pending = reader.next()) {
    input::Record record = pending();
    if (!record.fault)
      read_or_refuse([&] { use(std::any_cast<Checked&>(record.checked), record); });
  }
}

void read_boards(std::string_view bytes, Content content, std::optional<input::Size> size) {
  const auto check = [](const input::Record& record) { return lloyd::check_board(record, {}); };
  read_records<lloyd::CheckedBoard>(
      bytes, content, {.check = check, .size = size},
      [](lloyd::CheckedBoard& checked, const input::Record& record) {
        check_sound(checked);
        checked.board.multi_tile = !record.metric.empty();
        if (record.moves)
          replay_on_board(checked.board, *record.moves,
                          record.notation.empty() ? Notation::blank : Notation::tile);
      });
}

void read_trays(std::string_view bytes, Content content, unsigned subject) {
  const auto check = [](const input::Record& record) { return blocks::check_tray(record, {}); };
  read_records<blocks::Tray>(bytes, content, {subject, check},
                             [](const blocks::Tray& tray, const input::Record& record) {
                               if (start_text(tray).empty() || goal_text(tray).empty())
                                 std::abort();
                               if (record.moves) replay_in_tray(tray, *record.moves);
                             });
}

void read_starts(std::string_view bytes, Content content) {
  const auto check = [](const input::Record& record) {
    if (record.start.cells.size() != 3) throw Fault{"no start"};
    return true;
  };
  read_records<bool>(bytes, content,
                     {.subject = input::subject::values, .check = check, .cells = 3},
                     [](bool /*passed*/, const input::Record& /*record*/) {});
}

/// Each backward rule must lead to a state from which its own rule leads back.
void read_rules(std::string_view bytes) {
  Budget budget({.limits = {.bytes = 50'000'000}});
  Meter meter(budget);
  Input input = Input::of_text(bytes, "fuzz", budget);
  const rules::RuleFile file = rules::read_rules(input, meter);
  const rules::RuleSet& set = file.set;
  constexpr std::size_t most_rules = 200;
  if (set.rules.size() > most_rules) return;
  const rules::Values start(set.sizes.size());
  refutation(set, rules::Orbits(set, budget), start);
  promises_hold(set, set.rules, start, budget);
  for (const rules::Rule& back : set.reversed(most_rules, meter).value_or(rules::RuleSet{}).rules) {
    const rules::Values after = rules::Rule{.effect = {back.test.facts}}.applied_to(start);
    const rules::Values before = back.applied_to(after);
    const rules::Rule& rule = set.rules[back.origin];
    if (!rule.test.matches(before.data()) || rule.applied_to(before) != after) std::abort();
  }
  MoveTaker([&](std::string_view& text, Notation /*notation*/, WrittenMoves& taken) {
    return rules::RuleWording(file, start).take_move(text, Notation::blank, taken);
  }).replay(rule_playback(file, start), "rule_1, rule_2", Notation::blank);
}

void read_moves(std::string_view bytes, unsigned choice) {
  lloyd::Board board = lloyd::numbered_board({3, 3}, input::NamedGoal::snail);
  board.multi_tile = bytes.size() % 2 == 0;
  board.wraps = bytes.size() % 3 == 0;
  if (choice < 2) replay_on_board(board, bytes, choice == 0 ? Notation::blank : Notation::number);
  if (choice == 2) replay_in_tray({3, std::vector<bool>(9), {{"A", {0, 1}}, {"B", {4}}}}, bytes);
  if (choice == 3 && !bytes.empty()) water::take_transfer(bytes, {3, 5});
}

/// The last byte chooses one reader, so that each input is quick and any sample is a seed.
void read_as_chosen(std::string_view bytes) {
  constexpr unsigned readers = 7;
  const unsigned choice = static_cast<unsigned char>(bytes.back());
  const auto content = static_cast<Content>(choice / readers % 3);
  bytes.remove_suffix(1);
  switch (choice % readers) {
    case 0: return read_trays(bytes, content, input::subject::blocks);
    case 1: return read_trays(bytes, content, input::subject::cars);
    case 2: return read_boards(bytes, content, input::Size{3, 2});
    case 3: return read_boards(bytes, content, std::nullopt);
    case 4: return read_starts(bytes, content);
    case 5: return read_moves(bytes, choice / readers % 4);
    default: until_stopped([&] { read_rules(bytes); });
  }
}

}  // namespace
}  // namespace puzzlesolve::fuzzing

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (size > 0)
    puzzlesolve::fuzzing::read_or_refuse([&] { puzzlesolve::fuzzing::read_as_chosen(bytes); });
  return 0;
}
