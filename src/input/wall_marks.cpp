#include "input/wall_marks.hpp"

#include "input/vocabulary.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

bool is_small_letter(char character) { return character >= 'a' && character <= 'z'; }

/// A name has small ones, and a row of tiles seldom does.
bool has_letters_in_a_row(std::string_view text, bool (*is_of_kind)(char) = is_small_letter) {
  return std::ranges::adjacent_find(text, [&](char one, char next) {
           return is_of_kind(one) && is_of_kind(next);
         }) != text.end();
}

}  // namespace

bool equals_ends_label(std::string_view line, std::size_t at) {
  // No label is longer, and a row of walls must not take quadratic time.
  constexpr std::size_t reach = 80;
  std::string_view head = line.substr(at - std::min(at, reach), std::min(at, reach));
  const std::string_view rest = trim(line.substr(at + 1, reach));
  if (rest.find_first_of("[({\"'>") == 0) return true;
  head = trim(head.substr(head.find_last_of(":=,;/|") + 1));
  const auto letters = std::ranges::count_if(head, is_letter);
  if (letters == 0) return false;

  const bool precedes_number = !rest.empty() && is_digit(rest[0]);
  const bool is_one_letter = head.size() == 1;
  if (label_in(head).has_only_known_words &&
      (is_one_letter ? precedes_number : has_letters_in_a_row(head, is_letter)))
    return true;
  if (line[at - 1] == '\t') return false;
  const bool is_name = has_letters_in_a_row(head) || (letters > 2 && head.find('_') != npos) ||
                       (is_one_letter && is_small_letter(head[0]) && precedes_number);
  const bool is_spaced = line[at - 1] == ' ';
  const bool is_long_word = is_spaced && head.size() > 2 && std::ranges::all_of(head, is_letter);
  return is_long_word || (is_name && is_letter(head[0]) &&
                          (is_spaced || rest.find_first_of("0123456789 ,") != npos));
}

bool is_row_of_walls(std::span<const std::string_view> lines, std::size_t index) {
  const std::string_view line = trim(lines[index]);
  if (line.find_first_not_of("= \t|") != npos) return false;
  if (line.find("==") == npos) return true;
  // Among rows of a character a cell, if those have walls too.
  constexpr std::size_t reach = 8;
  const auto is_walled_row = [&](std::string_view other) {
    return trim(other).size() == line.size() && other.find('=') != npos && !is_rule_line(other) &&
           trim(other).find(' ') == npos;
  };
  const std::span near =
      lines.first(std::min(index + reach, lines.size())).subspan(index - std::min(index, reach));
  return std::ranges::any_of(near, is_walled_row);
}

bool has_only_cells(std::string_view rest) {
  const std::vector<std::string_view> words = split(trim(rest), " \t,;|/[]\"'");
  const bool is_packed = trim(rest).find_first_of(" \t,;|") == npos;
  return std::ranges::all_of(words, [&](std::string_view word) {
    if (is_packed) return !has_letters_in_a_row(word) && word.find(':') == npos;
    return word.size() <= 1 || word.find_first_not_of("#0123456789._?=") == npos;
  });
}

}  // namespace puzzlesolve::input
