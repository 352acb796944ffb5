#include "puzzles/lloyd/text/titles.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "puzzles/lloyd/rules/board.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

constexpr int unlikely_title = -100;

bool is_word(const Cell& cell) {
  return !may_stand_for_blank(cell.text) &&
         std::count_if(cell.text.begin(), cell.text.end(), is_letter) >= 2;
}

bool is_numeric(const Cell& cell) {
  const bool digits_and_marks = cell.text.find_first_not_of("0123456789._xX*") == std::string::npos;
  return digits_and_marks || may_stand_for_blank(cell.text) || number_in(cell.text);
}

bool is_of_numbers(const Row& row) {
  int balance = 0;
  for (const Cell& cell : row.cells) {
    const bool hex_digit = cell.text.size() == 1 && std::isxdigit(cell.text[0] & 0x7F) != 0;
    if (!cell.text.empty()) balance += is_numeric(cell) || (hex_digit && row.line > 1) ? 1 : -1;
  }
  return balance > 0;
}

std::string words_of(const Row& row) {
  std::string words;
  for (const Cell& cell : row.cells) {
    if (!cell.text.empty()) words += words.empty() ? cell.text : " " + cell.text;
  }
  return words;
}

constexpr std::size_t smallest_board = 4;

/// Single characters count where slashes make them a row, and a long run of digits as a whole
/// board.
std::size_t weight_of_numbers(const Row& row) {
  std::size_t weight = 0;
  for (const Cell& cell : row.cells) {
    if (all_digits(cell.text) || (row.closed && cell.text.size() == 1)) ++weight;
    const auto digits =
        static_cast<std::size_t>(std::count_if(cell.text.begin(), cell.text.end(), is_digit));
    const auto letters =
        static_cast<std::size_t>(std::count_if(cell.text.begin(), cell.text.end(), is_letter));
    if (digits >= 6 && digits + letters == cell.text.size() && cell.text.size() >= 9)
      weight += smallest_board;
  }
  return weight;
}

bool looks_alike(const Row& one, const Row& other) {
  return one.cells.size() == 1 && other.cells.size() == 1 &&
         one.cells[0].text.size() == other.cells[0].text.size() &&
         role_in(one.cells[0].text) == Role::none && !other.after_gap;
}

/// Drops the titles, and passes on what they announce. A title that could have been a row of the
/// board gets a note, and a line with enough numbers to be a board is never a title.
template <class IsTitle>
Body without_titles(const Rows& rows, bool notes_leading, IsTitle&& is_title) {
  Body body{.rows = {}, .notes = {}, .skips_text = true};
  Role role = Role::none;
  bool gap = false;
  int title_line = 0;
  std::size_t numbers = 0;
  for (const Row& row : rows) {
    role = std::max(role, row.role);
    gap |= row.after_gap;
    if (!is_title(row)) {
      Row& kept = body.rows.emplace_back(row);
      kept.role = std::exchange(role, Role::none);
      kept.after_gap = std::exchange(gap, false);
      continue;
    }
    if (row.line != std::exchange(title_line, row.line)) numbers = 0;
    numbers += weight_of_numbers(row);
    if (numbers >= smallest_board) return {};
    const std::string words = words_of(row);
    const Role announced = role_in(words);
    if (announced != Role::none) {
      role = announced;
    } else if (row.labelled && row.role == Role::goal &&
               std::count(goal_names.begin(), goal_names.end(), lower_case(words)) > 0) {
      role = Role::none;
    } else if ((notes_leading || !body.rows.empty()) && body.notes.size() < 5) {
      body.notes.push_back(
          fmt::format("line {}, {}, was skipped as text", row.line, in_quotes(words)));
    }
    gap = true;
  }
  return body;
}

}  // namespace

std::optional<std::int64_t> number_in(std::string_view text) {
  if (const auto integer = to_integer(text)) return integer;
  if (text.empty() || text.size() > 32 || !is_digit(text[text[0] == '-' && text.size() > 1]) ||
      text.find_first_of(".+") == std::string_view::npos ||
      text.find_first_not_of("0123456789.eE+-") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string copy(text);
  char* end = nullptr;
  const double value = std::strtod(copy.c_str(), &end);
  if (*end != '\0' || std::abs(value) > 1e15 || value != std::floor(value)) return std::nullopt;
  return static_cast<std::int64_t>(value);
}

bool may_stand_for_blank(std::string_view text) {
  if (text.size() > 5 || text.empty() || is_digit(text[0])) return false;
  const std::string word = lower_case(text);
  return word == "x" || word == "*" || word == "-" || word == "--" || word == "none" ||
         word == "null" || word == "nil" || word == "nan" || word == "na" || word == "blank" ||
         word == "empty" || number_in(word) == -1;
}

std::vector<Body> bodies_of(Rows all_rows) {
  std::vector<Body> bodies;
  // The first body must stay where it is while the others are made from it.
  constexpr std::size_t most_title_rows = 6;
  bodies.reserve(most_title_rows + 3);
  const Rows& rows = bodies.emplace_back(Body{std::move(all_rows), {}}).rows;
  const auto add = [&](Body body, int likelihood) {
    body.likelihood = likelihood;
    if (!body.rows.empty() && body.rows.size() < rows.size()) bodies.push_back(std::move(body));
  };
  if (rows.size() < 2) return bodies;

  const auto numbers =
      static_cast<std::size_t>(std::count_if(rows.begin(), rows.end(), is_of_numbers));
  if (numbers < rows.size()) {
    // Where slashes part a line into rows, they go or stay together.
    int last_line = 0;
    int title_line = 0;
    const auto is_title = [&](const Row& row) {
      if (row.line != std::exchange(last_line, row.line) && row.closed && !is_of_numbers(row))
        title_line = row.line;
      return row.line == title_line || !is_of_numbers(row);
    };
    add(without_titles(rows, false, is_title), numbers >= 2 ? 1 : unlikely_title);
  }
  // A board of letters looks like words itself, so only its first rows can be a title.
  for (std::size_t count = 0; count < std::min(most_title_rows + 1, rows.size()); ++count) {
    if (count > 0) {
      const Row& last = rows[count - 1];
      const bool shares_line = count > 1 && rows[count - 2].line == last.line;
      const bool has_word = std::any_of(last.cells.begin(), last.cells.end(), is_word);
      if (!has_word && !shares_line && !(last.labelled && last.role == Role::none)) break;
      if ((last.closed && last.line == rows[count].line) || looks_alike(last, rows[count]))
        continue;
    }
    const auto is_title = [&](const Row& row) {
      return &row < &rows[count] || (is_word(row.cells[0]) && role_in(words_of(row)) != Role::none);
    };
    if (std::any_of(rows.begin(), rows.end(), is_title))
      add(without_titles(rows, true, is_title), unlikely_title);
  }
  return bodies;
}

}  // namespace puzzlesolve::lloyd
