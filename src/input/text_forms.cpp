// The forms of a whole text that has no header.
#include <algorithm>

#include "input/cuts.hpp"
#include "input/grid.hpp"
#include "input/header_forms.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

bool is_one_bracket(std::string_view text) {
  int depth = 0;
  for (const char& character : trim(text)) {
    depth += character == '[' ? 1 : character == ']' ? -1 : 0;
    if (depth == 0) return character == ']' && &character == &trim(text).back();
  }
  return false;
}

Boards boards_without_count(const Given& given) {
  return {.are_all_starts = given.expected.is_batch && is_one_bracket(given.text.text)};
}

/// It tells whether this is 0, 1, 2 or 1, 2, 3 or A, B, C, as a table numbers its rows and columns.
bool counts_up(TokenSpan cells) {
  const auto value = [](const Token& cell) -> std::optional<std::int64_t> {
    return cell.text.size() == 1 && is_letter(cell.text[0]) ? (cell.text[0] | 0x20) - 'a' + 1
                                                            : number_in(cell.text);
  };
  if (cells.size() < 2 || (value(cells[0]) != 0 && value(cells[0]) != 1)) return false;
  return std::ranges::all_of(cells, [&, next = *value(cells[0])](const Token& cell) mutable {
    return value(cell) == next++;
  });
}

/// It gives the whole board inside a table's labels, or nothing.
Grids inside_labels(const Rows& rows) {
  for (const bool has_header : {true, false}) {
    if (rows.size() < 3 || rows[0].is_marked || (has_header && !counts_up(written_cells(rows[0]))))
      continue;
    Rows inner(rows.begin() + (has_header ? 1 : 0), rows.end());
    Tokens index;
    for (const Row& row : inner) index.push_back(row.cells[0]);
    const bool has_index = counts_up(index) && !is_complete_board(flatten(inner));
    for (Row& row : inner)
      row.cells.erase(row.cells.begin(), row.cells.begin() + (has_index ? 1 : 0));
    if ((has_header || has_index) && are_even(inner) && is_complete_board(flatten(inner)))
      return {inner};
  }
  return {};
}

/// It puts an empty cell where a row that is one short leaves a visible hole under a full one. It
/// returns whether there was any.
bool fill_holes(Rows& rows) {
  const auto is_aligned = [](const Token& one, const Token& other) {
    return one.column == other.column ||
           one.column + std::ssize(one.text) == other.column + std::ssize(other.text);
  };
  const bool is_packed = std::ranges::any_of(
      rows, [](const Row& row) { return row.cells.size() == 1 && row.cells[0].text.size() > 2; });
  for (Row& row : rows) {
    for (const Token& word : is_packed ? std::exchange(row.cells, {}) : Tokens())
      std::ranges::copy(characters_in(word), std::back_inserter(row.cells));
  }
  const Tokens full =
      std::ranges::max(rows, {}, [](const Row& row) { return row.cells.size(); }).cells;
  const auto is_out_of_line = [&](const Row& row) {
    return row.cells.size() == full.size() && !std::ranges::equal(row.cells, full, is_aligned);
  };
  if (std::ranges::any_of(rows, is_out_of_line)) return false;
  bool has_hole = false;
  for (Row& row : rows) {
    if (row.cells.size() + 1 != full.size()) continue;
    const auto [cell, hole] =
        std::mismatch(row.cells.begin(), row.cells.end(), full.begin(), is_aligned);
    if (!std::equal(cell, row.cells.end(), hole + 1, is_aligned) || row.line_length <= hole->column)
      continue;
    if (cell != row.cells.end() && cell->column < hole->column + std::ssize(hole->text)) continue;
    row.cells.insert(cell, {"", row.line});
    has_hole = true;
  }
  return has_hole;
}

}  // namespace

Readings forms::rows(const Given& given) {
  Sections sections = given.sheet->sections;
  if (sections.empty()) return {};
  for (Section& section : sections) {
    // `size: 9` and `n = 8` count the cells or the tiles.
    const std::optional<Size> size =
        given.expected.has_pictures() ? std::nullopt : given.sheet->size;
    const std::int64_t spare = size && size->width == size->height && size->width > 2
                                   ? count_cells(spelt_out(section.rows, size)) - size->width
                                   : -1;
    if (spare != 0 && spare != 1) section.size = size;
  }
  return in_each_cut(sections, given, boards_without_count(given));
}

Readings forms::beside(const Given& given) {
  if (given.sheet->sections.size() != 1 || given.expected.is_goal) return {};
  const Section& section = given.sheet->sections[0];
  Rows lines;
  for (const Row& row : section.rows) {
    if (lines.empty() || lines.back().line != row.line) lines.push_back({{}, row.line});
    std::ranges::copy(row.cells, std::back_inserter(lines.back().cells));
  }
  lines = spelt_out(std::move(lines), std::nullopt);
  const auto half = std::ssize(lines[0].cells) / 2;
  if (lines.size() < 2 || half < 2 || !are_even(lines) || std::ssize(lines[0].cells) != 2 * half)
    return {};
  Sections sides = {{section.role, section.id},
                    {section.role == Role::goal_then_start ? Role::start : Role::goal}};
  for (const Row& line : lines) {
    sides[0].rows.push_back({{line.cells.begin(), line.cells.begin() + half}, line.line});
    sides[1].rows.push_back({{line.cells.begin() + half, line.cells.end()}, line.line});
  }
  if (!same_cells(flatten(sides[0].rows), flatten(sides[1].rows))) return {};
  return {reading_of(std::move(sides), given)};
}

Readings forms::nested(const Given& given) {
  if (given.sheet->sections.size() != 1 || given.expected.is_goal) return {};
  Sections boards;
  for (const Row& row : given.sheet->sections[0].rows) {
    if (!row.is_bracketed || row.cells.size() < 4) return {};
    boards.push_back({.rows = {{row.cells, row.line}}});
  }
  const auto is_board = [](const Section& board) { return is_complete_board(board.rows[0].cells); };
  if (std::ranges::count_if(boards, is_board) < 2) return {};
  return {reading_of(std::move(boards), given, boards_without_count(given))};
}

Readings forms::numbered(const Given& given) {
  bool has_labels = false;
  const Sections tables = cut_each(given.sheet->sections, at_gaps);
  Sections boards = cut_each(tables, [&](const Section& table) {
    Grids inner = inside_labels(table.rows);
    has_labels |= !inner.empty();
    return inner;
  });
  if (!has_labels) return {};
  return {
      reading_of(std::move(boards), given, {}, {"the labels of the rows or columns were skipped"})};
}

Readings forms::aligned(const Given& given) {
  Sections sections = given.sheet->sections;
  bool has_hole = false;
  for (Section& section : sections)
    has_hole |=
        !has_written_blank(section.rows) && !are_even(section.rows) && fill_holes(section.rows);
  if (!has_hole) return {};
  return with_or_without_header(sections, given);
}

Readings forms::characters(const Given& given) {
  const std::vector<std::string_view> lines = split(given.text.text, "\n");
  const std::optional<Size> size = two_sides_in(words_in(lines[0].substr(0, 20)));
  Rows rows;
  for (int number = 1; number <= std::ssize(lines); ++number) {
    const std::string_view line = lines[number - 1];
    if (line.empty() || (size && line == lines[0])) continue;
    if (!size && line.find_first_of(" \t,;|") != npos) return {};
    rows.push_back({characters_in({line, number}), number, 0, true, true});
  }
  if (rows.empty() || rows.size() % 2 != 0 || !are_even(rows)) return {};
  const Grids halves = every(rows.size() / 2, rows);
  const bool is_parted = size || (halves[1].size() > 1 && lines[halves[1][0].line - 2].empty());
  if (!is_parted || !same_cells(flatten(halves[0]), flatten(halves[1]))) return {};
  const Sheet nothing_else;
  return {reading_of(
      {{.rows = halves[0], .size = size}, {.role = Role::goal, .rows = halves[1], .size = size}},
      {given.expected, given.text, &nothing_else})};
}

Readings forms::values(const Given& given) {
  Record record;
  int number = 0;
  for (const std::string_view line : split(given.text.text, "\n")) {
    ++number;
    if (record.start.cells.empty()) record.start.lines = {record.number = number};
    for (const std::string_view word : words_of(without_comment(line, false, given.expected)))
      record.start.cells.emplace_back(word);
  }
  return only(std::move(record));
}

}  // namespace puzzlesolve::input
