// A libFuzzer target. The readers must refuse any bytes cleanly, or give boards that are sound and
// read back the same from their one-line form, and moves that can be replayed.
#include <algorithm>
#include <cstdlib>

#include "input/record_reader.hpp"
#include "input/values.hpp"
#include "model/written_moves.hpp"
#include "puzzles/blocks/playback.hpp"
#include "puzzles/blocks/text/tray_reader.hpp"
#include "puzzles/lloyd/playback.hpp"
#include "puzzles/lloyd/rules/solvability.hpp"
#include "puzzles/lloyd/text/board_check.hpp"
#include "puzzles/lloyd/text/move_text.hpp"
#include "support/errors.hpp"

namespace puzzlesolve::lloyd {
namespace {

using Content = input::RecordReader::Content;

void check_sound(const CheckedBoard& checked) {
  const Board& board = checked.board;
  const bool sound = std::ssize(board.start) == board.shape.cells() &&
                     board.kinds() + 1 == std::ssize(board.labels) &&
                     std::is_permutation(board.start.begin(), board.start.end(), board.goal.begin(),
                                         board.goal.end());
  if (!sound || check_solvability(board).reason.empty()) std::abort();
  if (!checked.has_goal_by_name || board.blanks() == 0) return;
  const Board other = with_named_goal(board, NamedGoal::last);
  input::Directives unused;
  try {
    const CellGrid again =
        input::grid_of_text(one_line(other, other.start),
                            input::Size{board.shape.width, board.shape.height}, {}, unused);
    if (check_board({again}, {}).board.start != other.start) std::abort();
  } catch (const Fault&) {
    std::abort();
  }
}

void replay_moves(const Board& board, std::string_view moves, Notation notation) {
  Replay replay{std::make_unique<BoardPlayback>(board), notation};
  for (int count = 0; count < 100; ++count) {
    moves.remove_prefix(std::min(moves.find_first_not_of(move_separators), moves.size()));
    if (moves.empty()) return;
    replay.play(take_board_move(moves, board.multi_tile).word);
  }
}

void read_all(std::string_view bytes, Content content, const input::Expectation& expected,
              const input::BoardSpec& options) {
  const Budget budget{Options()};
  input::RecordReader reader(Input::of_text(bytes, "fuzz", budget), content, expected,
                             [](std::string_view) {});
  while (const input::PendingRecord pending = reader.next()) {
    const input::Record record = pending();
    if (record.fault) continue;
    try {
      CheckedBoard checked = check_board(record, options);
      check_sound(checked);
      checked.board.multi_tile = !record.metric.empty();
      replay_moves(checked.board, record.moves.value_or(""),
                   record.notation.empty() ? Notation::blank : Notation::tile);
    } catch (const Fault&) {
      continue;
    }
  }
}

void read_trays(std::string_view bytes, Content content, const blocks::TrayOptions& options) {
  const Budget budget{Options()};
  blocks::TrayReader reader(Input::of_text(bytes, "fuzz", budget), content, options);
  while (const std::optional<blocks::TraySpec> spec = reader.next()) {
    if (spec->fault) continue;
    try {
      std::vector<std::string> notes;
      const blocks::Tray tray = blocks::check_tray(*spec, options, notes);
      if (blocks::start_text(tray).empty() || blocks::goal_text(tray).empty()) std::abort();
      std::string_view moves = spec->moves ? trim(*spec->moves) : "";
      Replay replay{blocks::tray_playback(tray), Notation::blank};
      if (!moves.empty()) replay.play(blocks::take_piece_move(tray, moves).word);
    } catch (const Fault&) {
      continue;
    }
  }
}

/// A refusal is a right answer to bad input.
template <class Read>
void read_or_refuse(const Read& read) {
  try {
    read();
  } catch (const InputError&) {
    return;
  }
}

}  // namespace
}  // namespace puzzlesolve::lloyd

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzlesolve::lloyd;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  for (const Content content : {Content::one_board, Content::boards, Content::answers}) {
    read_or_refuse([&] { read_all(bytes, content, {}, {}); });
    read_or_refuse([&] {
      read_all(bytes, content, {puzzlesolve::input::Size{3, 2}}, {.goal_name = NamedGoal::snail});
    });
    read_or_refuse([&] { read_trays(bytes, content, {.lists_rectangles = size % 4 == 0}); });
    read_or_refuse([&] { read_trays(bytes, content, {.has_cars = true}); });
  }
  return 0;
}
