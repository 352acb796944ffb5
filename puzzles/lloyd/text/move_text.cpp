#include "puzzles/lloyd/text/move_text.hpp"

#include "support/errors.hpp"
#include "support/words.hpp"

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

/// Takes a direction's word or letter off the front.
std::optional<Direction> take_direction(std::string_view& text) {
  for (const Direction direction : directions) {
    const std::string_view word = direction_words[direction];
    if (text.empty() || (text[0] | 0x20) != word[0]) continue;
    const bool spelled_out = text.size() > 1 && (text[1] | 0x20) == word[1] &&
                             lower_case(text.substr(0, word.size())) == word;
    text.remove_prefix(spelled_out ? word.size() : 1);
    return direction;
  }
  return std::nullopt;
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

WrittenMove take_board_move(std::string_view& text, bool multi_tile) {
  const std::string_view whole = text;
  WrittenMove move{std::string(take_cell(text))};
  const std::optional<Direction> direction = take_direction(text);
  if (!direction) throw InputError(in_quotes(whole) + " is not a move such as U, R2 or 2,3:L");
  move.word += direction_letters[*direction];
  if (const std::string_view digits = take_digits(text); !digits.empty())
    move.times = parse_integer(digits, "a run count", 1, multi_tile ? longest_run - 1 : max_cells);
  if (multi_tile && move.times > 1) move.word += std::to_string(std::exchange(move.times, 1));
  return move;
}

MoveCode parse_move(std::string_view word, Shape shape, std::optional<int> only_blank,
                    Notation notation) {
  const std::size_t letter = word.find_first_of(direction_letters);
  const auto run = static_cast<int>(to_integer(word.substr(letter + 1)).value_or(1));
  word = word.substr(0, letter + 1);
  const Direction direction =
      as_written(static_cast<Direction>(direction_letters.find(word.back())), notation);
  if (word.size() == 1) {
    if (!only_blank) throw InputError("with several blanks a move names its blank, as in 2,3:L");
    return with_run(move_code(*only_blank, direction), run);
  }
  const std::vector<std::string_view> parts = split(word, ",:");
  const auto row = static_cast<int>(parse_integer(parts[0], "the row", 1, shape.height));
  const auto column = static_cast<int>(parse_integer(parts[1], "the column", 1, shape.width));
  return with_run(move_code(shape.cell(row - 1, column - 1), direction), run);
}

}  // namespace puzzlesolve::lloyd
