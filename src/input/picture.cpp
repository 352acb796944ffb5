// rows_of_picture.
#include <algorithm>

#include "input/rows.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

using RowTexts = std::vector<TextLine>;
using Words = std::vector<std::string_view>;

/// A bracket alone may be a cell.
bool is_nested_list(std::span<const TextLine> lines) {
  const std::string_view last = trim(lines.back().text);
  return trim(lines[0].text).starts_with('[') && (last.ends_with(']') || last.ends_with(','));
}

/// Brackets or slashes part rows, as line ends do.
RowTexts row_texts(std::span<const TextLine> lines, bool is_nested) {
  RowTexts rows;
  for (const TextLine& line : lines) {
    const bool is_empty_row = lines.size() > 1 && !line.text.empty() && trim(line.text).empty();
    for (const std::string_view row : split(line.text, is_nested ? "]" : "/")) {
      if (is_empty_row || row.find_first_not_of(is_nested ? " \t,[" : " \t") != npos)
        rows.push_back({row, line.number});
    }
  }
  return rows;
}

/// Spaces part the cells where most rows have several words, and each word is one character or has
/// a digit.
bool are_spaced(const RowTexts& rows) {
  const auto is_cell = [](std::string_view word) {
    return characters_of(word).size() == 1 ||
           (word.size() < 6 && std::ranges::any_of(word, is_digit));
  };
  std::size_t count = 0;
  for (const TextLine& row : rows) {
    const Words words = words_of(row.text, " ");
    if (!std::ranges::all_of(words, is_cell)) return false;
    count += words.size();
  }
  return count >= 2 * rows.size();
}

/// In a table an empty field is a cell.
Words fields_of_row(std::string_view row, bool is_table) {
  Words cells;
  for (const std::string_view field : split(row, is_table ? ",;\t" : ",[")) {
    const Words words = words_of(field, " \"'");
    if (words.empty() && is_table) cells.emplace_back();
    cells.insert(cells.end(), words.begin(), words.end());
  }
  return cells;
}

/// An editor may have trimmed the empty cells off a row's end.
void make_spaces_empty(Rows& rows) {
  const auto is_space = [](const Token& cell) { return cell.text == " "; };
  std::size_t width = 0;
  for (Row& row : rows) {
    while (!row.cells.empty() && is_space(row.cells.back())) row.cells.pop_back();
    width = std::max(width, row.cells.size());
  }
  for (Row& row : rows) {
    row.cells.resize(width, {" ", row.line});
    std::ranges::replace_if(row.cells, is_space, Token{".", row.line});
  }
}

Row row_of(const Words& cells, int line, int column, bool is_marked) {
  Row row{.cells = {}, .line = line, .is_marked = is_marked};
  for (const std::string_view cell : cells) row.cells.push_back({cell, line, column++});
  return row;
}

}  // namespace

Rows rows_of_picture(std::span<const TextLine> lines) {
  if (lines.empty()) return {};
  const bool is_nested = is_nested_list(lines);
  const bool is_marked = lines[0].text.find('/') != npos;
  const RowTexts texts = row_texts(lines, is_nested);
  const auto rows_with = [&](std::string_view marks) {
    return std::ranges::count_if(
        texts, [&](const TextLine& row) { return trim(row.text).find_first_of(marks) != npos; });
  };
  const bool has_fields = is_nested || rows_with(",;\t") == std::ssize(texts);
  const bool is_spaced = are_spaced(texts);
  const bool spaces_are_cells =
      !has_fields && !is_spaced && rows_with(".") == 0 && rows_with(" ") > 0;
  std::size_t margin = npos;
  for (const TextLine& row : texts) margin = std::min(margin, row.text.find_first_not_of(" \t"));

  Rows rows;
  for (const auto& [text, number, after_gap] : texts) {
    const auto indent =
        static_cast<int>(std::min(text.find_first_not_of(" \t"), text.size()) - margin);
    Words cells = has_fields ? fields_of_row(text, !is_nested)
                  : is_spaced
                      ? words_of(text, " ")
                      : characters_of(spaces_are_cells ? text.substr(std::min(margin, text.size()))
                                                       : trim(text));
    const bool has_text = !cells.empty() && cells[0].size() > 1 &&
                          (!to_integer(cells[0]) || text.find_first_of("\"'") != npos);
    const bool lists_rows = is_nested && texts.size() == 1 && has_text;
    if (!lists_rows) {
      rows.push_back(row_of(cells, number, is_spaced ? indent / 2 : indent, is_marked));
      continue;
    }
    for (const std::string_view row : cells)
      rows.push_back(row_of(characters_of(row), number, 0, true));
  }
  if (spaces_are_cells) make_spaces_empty(rows);
  std::erase_if(rows, [](const Row& row) { return row.cells.empty(); });
  return rows;
}

}  // namespace puzzlesolve::input
