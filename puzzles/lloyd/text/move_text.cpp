#include "lloyd/text/move_text.hpp"

#include "common/errors.hpp"
#include "common/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

constexpr std::array<std::string_view, 4> direction_words = {"up", "left", "right", "down"};

Direction as_written(Direction direction, Notation notation) {
  return notation == Notation::tile ? opposite(direction) : direction;
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

/// Takes "2,3:" off the front, if it is there.
std::string_view take_cell(std::string_view& text) {
  std::string_view rest = text;
  for (const char mark : {',', ':'}) {
    if (take_digits(rest).empty() || !rest.starts_with(mark)) return {};
    rest.remove_prefix(1);
  }
  const std::string_view cell = text.substr(0, text.size() - rest.size());
  text = rest;
  return cell;
}

/// Takes a direction's word or letter off the front of lower-case text.
std::optional<Direction> take_direction(std::string_view& text) {
  for (const Direction direction : directions) {
    const std::string_view word = direction_words[direction];
    if (!text.starts_with(word[0])) continue;
    text.remove_prefix(text.starts_with(word) ? word.size() : 1);
    return direction;
  }
  return std::nullopt;
}

}  // namespace

std::string name_move(MoveCode move, Shape shape, bool names_cell, Notation notation) {
  const std::string_view letter =
      direction_letters.substr(as_written(direction_of(move), notation), 1);
  if (!names_cell) return std::string(letter);
  return concat(shape.row(cell_of(move)) + 1, ",", shape.column(cell_of(move)) + 1, ":", letter);
}

void split_board_moves(std::string_view text, const WordSink& take) {
  const std::string lower = lower_case(text);
  for (std::string_view rest = lower;;) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n;,[]\"'"), rest.size()));
    if (rest.empty()) return;
    const std::size_t position = lower.size() - rest.size();
    const std::string_view cell = take_cell(rest);
    const std::optional<Direction> direction = take_direction(rest);
    if (!direction) {
      throw InputError(concat("at character ", position + 1, " of the moves, ",
                              in_quotes(text.substr(position)),
                              " is not a move such as U, R2 or 2,3:L"));
    }
    const std::string_view digits = take_digits(rest);
    const std::int64_t count =
        digits.empty() ? 1 : parse_integer(digits, "a run count", 1, max_cells);
    const std::string word = concat(cell, direction_letters.substr(*direction, 1));
    for (std::int64_t turn = 0; turn < count; ++turn) take(word);
  }
}

MoveCode parse_move(std::string_view word, Shape shape, std::optional<int> only_blank,
                    Notation notation) {
  const Direction direction =
      as_written(static_cast<Direction>(direction_letters.find(word.back())), notation);
  if (word.size() == 1) {
    if (!only_blank) throw InputError("with several blanks a move names its blank, as in 2,3:L");
    return move_code(*only_blank, direction);
  }
  const std::vector<std::string_view> parts = split(word, ",:");
  const auto row = static_cast<int>(parse_integer(parts[0], "the row", 1, shape.height));
  const auto column = static_cast<int>(parse_integer(parts[1], "the column", 1, shape.width));
  return move_code(shape.cell(row - 1, column - 1), direction);
}

}  // namespace puzzlesolve::lloyd
