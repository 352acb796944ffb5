#include "puzzles/lloyd/text/move_text.hpp"

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

Direction as_written(Direction direction, Notation notation) {
  return notation == Notation::tile ? opposite(direction) : direction;
}

/// It takes "2,3:" off the front, if it is there.
int take_cell(std::string_view& text, Shape shape) {
  std::string_view rest = text;
  const std::string_view row = input::take_digits(rest);
  if (row.empty() || !rest.starts_with(',')) return unsaid_cell;
  rest.remove_prefix(1);
  const std::string_view column = input::take_digits(rest);
  if (column.empty() || !rest.starts_with(':')) return unsaid_cell;
  text = rest.substr(1);
  return shape.cell(static_cast<int>(parse_integer(row, "the row", 1, shape.height)) - 1,
                    static_cast<int>(parse_integer(column, "the column", 1, shape.width)) - 1);
}

std::optional<WrittenMove> take_tile(std::string_view& text, const Board& board) {
  std::string_view rest = text;
  std::string_view label = input::take_digits(rest);
  if (label.empty() || (!rest.empty() && is_letter(rest[0]))) {
    label = text.substr(0, text.find_first_of(" \t;,[]\"'"));
    const auto is_label = [&] {
      return std::find(board.labels.begin() + 1, board.labels.end(), label) != board.labels.end();
    };
    if (!is_label() && label.ends_with('.')) label.remove_suffix(1);
    if (!is_label()) return std::nullopt;
  }
  text.remove_prefix(label.size());
  return WrittenMove{.code = unsaid_direction, .piece = label};
}

}  // namespace

std::string name_move(MoveCode move, Shape shape, bool names_cell, Notation notation) {
  if (!names_cell && run_of(move) == 1)
    return {direction_letters[as_written(direction_of(move), notation)]};
  const std::string run = run_of(move) > 1 ? std::to_string(run_of(move)) : "";
  move = first_slide(move);
  const std::string_view letter =
      direction_letters.substr(as_written(direction_of(move), notation), 1);
  if (!names_cell) return std::string(letter) + run;
  return format_text("{},{}:{}{}", shape.row(cell_of(move)) + 1, shape.column(cell_of(move)) + 1,
                     letter, run);
}

std::optional<WrittenMove> take_board_move(std::string_view& text, const Board& board,
                                           Notation notation) {
  if (notation == Notation::number) return take_tile(text, board);
  std::string_view rest = text;
  const int cell = take_cell(rest, board.shape);
  const std::string_view tile = input::take_digits(rest);
  const std::optional<input::WrittenHeading> written = input::take_heading(rest);
  if (!written) return std::nullopt;
  WrittenMove move{.code = move_code(cell, static_cast<Direction>(written->heading)),
                   .piece = tile,
                   .alphabet = written->alphabet};
  if (const std::string_view digits = tile.empty() ? input::take_digits(rest) : ""; !digits.empty())
    move.times =
        parse_integer(digits, "a run count", 1, board.multi_tile ? longest_run - 1 : max_cells);
  if (board.multi_tile)
    move.code = with_run(move.code, static_cast<int>(std::exchange(move.times, 1)));
  text = rest;
  return move;
}

}  // namespace puzzlesolve::lloyd
