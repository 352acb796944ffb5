#include "input/vocabulary.hpp"

#include <algorithm>
#include <cmath>

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

struct LabelWords {
  std::string_view words;
  Role role;
  bool is_explicit;
};

/// In a label of several words, the earliest row counts.
constexpr std::array label_words = std::to_array<LabelWords>({
    {" goal target solved desired ", Role::goal, true},
    {" start starting initial scramble scrambled shuffled ", Role::start, true},
    {" to final end finish solution destination ", Role::goal, false},
    {" width cols columns w ", Role::width, true},
    {" height rows h ", Role::height, true},
    {" size dimension dimensions n ", Role::size, true},
    {" id name display ", Role::id, false},
    {" row r ", Role::row, false},
    {" from init begin source input current board boards puzzle puzzles tiles grid state case test "
     "problem instance ",
     Role::start, false},
    {" the of for each tile position positions configuration config arrangement layout matrix no ",
     Role::other, false},
});

/// The words are in lower case, and are parted where letters end and where a capital follows a
/// small letter.
std::vector<std::string> label_words_in(std::string_view text) {
  std::vector<std::string> words;
  char previous = ' ';
  for (const char character : text) {
    if (is_letter(character) && (!is_letter(previous) || (previous >= 'a' && character < 'a')))
      words.emplace_back();
    if (is_letter(character)) words.back() += static_cast<char>(character | 0x20);
    previous = character;
  }
  return words;
}

}  // namespace

std::optional<std::int64_t> number_in(std::string_view text) {
  if (text.size() == 1) return is_digit(text[0]) ? std::optional(text[0] - '0') : std::nullopt;
  if (const auto integer = to_integer(text)) return integer;
  if (text.empty() || text.size() > 32 || !is_digit(text[text[0] == '-' ? 1 : 0]) ||
      text.find_first_of(".+") == std::string_view::npos)
    return std::nullopt;
  const double value = to_real(text).value_or(0.5);
  return std::abs(value) < 1e15 && value == std::floor(value)
             ? std::optional(static_cast<std::int64_t>(value))
             : std::nullopt;
}

bool is_blank_mark(std::string_view text) {
  return text.empty() || ((text[0] == '.' || text[0] == '_') &&
                          text.find_first_not_of(text[0]) == std::string_view::npos);
}

bool may_stand_for_blank(std::string_view text) {
  if (text.size() > 5 || text.empty() || is_digit(text[0])) return false;
  return is_among(lower_case(text), " x * - -- # none null nil nan na blank empty ") ||
         number_in(text) == -1;
}

bool is_numeric(std::string_view text) {
  if (all_digits(text) || text.find_first_not_of("0123456789._xX*#?=") == npos) return true;
  // Digits beside a byte that was not UTF-8 are a damaged tile, and no title.
  if (text.find_first_not_of("0123456789\uFFFD") == npos)
    return text.find_first_of("0123456789") != npos;
  const bool is_hex = text.size() >= 4 && lower_case(text).find_first_not_of(
                                              "0123456789abcdef._x") == std::string::npos;
  return is_hex || !spreadsheet_error(text).empty() || may_stand_for_blank(text) || number_in(text);
}

bool is_complete_board(TokenSpan cells) {
  const auto count = std::ssize(cells);
  const bool has_digits = std::any_of(cells.begin(), cells.end(), [](const Token& cell) {
    return !cell.text.empty() && is_digit(cell.text[0]);
  });
  std::vector<bool> seen(cells.size() + 1);
  std::int64_t tiles = 0;
  std::int64_t highest = 0;
  for (const Token& cell : cells) {
    if (cell.text == "=") continue;
    std::optional<std::int64_t> value = number_in(cell.text);
    if (cell.text.size() == 1 && is_letter(cell.text[0])) {
      const int letter = (cell.text[0] | 0x20) - 'a';
      if (has_digits && (letter > 5 || count <= 10)) continue;
      value = letter + (has_digits ? 10 : 1);
    }
    if (value < 0 && (is_blank_mark(cell.text) || may_stand_for_blank(cell.text))) continue;
    if (value < 0 || *value > count || seen[*value]) return false;
    seen[*value] = true;
    tiles += *value > 0 ? 1 : 0;
    highest = std::max(highest, *value);
  }
  // Walls may leave gaps among the tiles' numbers.
  const auto hashes = std::ranges::count(cells, "#", &Token::text);
  const auto walls = std::ranges::count(cells, "=", &Token::text) + (hashes > 1 ? hashes : 0);
  return count > 1 && highest <= tiles + walls && 2 * tiles >= count - walls && tiles > 0;
}

bool is_square_number(std::size_t count) {
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(count)));
  return side * side == count;
}

Tokens characters_in(const Token& word) {
  Tokens cells;
  const bool is_prefixed = word.text.size() > 11 && lower_case(word.text).starts_with("0x");
  for (const std::string_view character : characters_of(word.text.substr(is_prefixed ? 2 : 0))) {
    cells.push_back({trim(character), word.line, word.column + static_cast<int>(cells.size())});
  }
  return cells;
}

std::optional<Size> size_in(std::string_view text) {
  const std::vector<std::string_view> sides = split(text, "xX");
  if (sides.size() > 2 || !all_digits(sides.front()) || !all_digits(sides.back()))
    return std::nullopt;
  // A side that is too long for any board stays too long, and cannot overflow.
  const auto side = [](std::string_view digits) {
    constexpr std::int64_t longest = 2'000'000'000;
    return static_cast<int>(std::min(to_integer(digits).value_or(longest), longest));
  };
  const Size shape{side(sides.front()), side(sides.back())};
  return shape.width > 0 && shape.height > 0 ? std::optional(shape) : std::nullopt;
}

std::optional<Size> size_of_words(TokenSpan words) {
  if (words.size() == 1) return size_in(words[0].text);
  if (words.size() != 2 && (words.size() != 3 || lower_case(words[1].text) != "x"))
    return std::nullopt;
  return size_in(format_text("{}x{}", words[0].text, words.back().text));
}

std::optional<GoalStage> stage_named(std::string_view text) {
  const std::string name = lower_case(text);
  if (name == "fringe") return GoalStage{1, true};
  if (!name.starts_with("rows:")) return std::nullopt;
  const std::optional<std::int64_t> rows = to_integer(trim(text.substr(5)));
  if (rows < 1 || rows > max_cells) throw Fault{"rows: takes a number from 1 on, as in rows:2"};
  return GoalStage{static_cast<int>(*rows)};
}

std::optional<NamedGoal> goal_named(std::string_view text) {
  const auto name = std::find(goal_names.begin(), goal_names.end(), lower_case(text));
  return name == goal_names.end()
             ? std::nullopt
             : std::optional(static_cast<NamedGoal>(name - goal_names.begin()));
}

Label label_in(std::string_view words) {
  Label label;
  const LabelWords* best = &label_words.back();
  Role first_explicit = Role::none;
  bool has_explicit_start = false;
  for (const std::string& word : label_words_in(words)) {
    const auto row =
        std::find_if(label_words.begin(), label_words.end(),
                     [&](const LabelWords& listed) { return is_among(word, listed.words); });
    label.has_only_known_words &= row != label_words.end();
    label.has_positions |= word == "positions";
    label.has_tile |= word == "tile" || word == "tiles";
    if (row == label_words.end()) continue;
    best = std::min(best, &*row);
    has_explicit_start |= row->is_explicit && row->role == Role::start;
    if (first_explicit == Role::none && row->is_explicit) first_explicit = row->role;
  }
  label.is_explicit = best->is_explicit && (label.has_only_known_words || best->role <= Role::goal);
  if (label.has_only_known_words || label.is_explicit) label.role = best->role;
  if (label.role == Role::goal && has_explicit_start)
    label.role = first_explicit == Role::goal ? Role::goal_then_start : Role::start;
  return label;
}

}  // namespace puzzlesolve::input
