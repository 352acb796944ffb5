#include "input/tidy.hpp"

#include <algorithm>
#include <utility>

#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

bool is_empty(const Token& cell) { return cell.text.empty(); }

/// 0, 1, 2 or 1, 2, 3 or A, B, C, as a table numbers its rows and columns.
bool counts_up(TokenSpan cells) {
  const auto value = [](const Token& cell) {
    return cell.text.size() == 1 && is_letter(cell.text[0]) ? (cell.text[0] | 0x20) - 'a' + 1
                                                            : number_in(cell.text).value_or(-9);
  };
  const auto breaks = [&](const Token& one, const Token& next) {
    return value(next) != value(one) + 1;
  };
  return cells.size() > 1 && (value(cells[0]) == 0 || value(cells[0]) == 1) &&
         std::adjacent_find(cells.begin(), cells.end(), breaks) == cells.end();
}

/// Takes the labels of its columns and rows off a table, if a whole board lies inside them.
Rows without_labels(std::span<Row> table, Directives& directives) {
  Rows rows(table.begin(), table.end());
  const bool has_header = counts_up(written_cells(rows[0]));
  if (rows.size() < 3 || rows[0].is_marked || rows[1].cells.size() < 2 ||
      is_complete_board(flatten(rows)))
    return rows;
  for (const bool drops_header : {true, false}) {
    if (drops_header && !has_header) continue;
    Rows inner(rows.begin() + (drops_header ? 1 : 0), rows.end());
    Tokens index;
    for (const Row& row : inner) index.push_back(row.cells[0]);
    if (counts_up(index) && (drops_header || all_digits(index[0].text)) &&
        !is_complete_board(flatten(inner))) {
      for (Row& row : inner) row.cells.erase(row.cells.begin());
    }
    if (!are_even(inner) || inner[0].cells.size() < 2 || !is_complete_board(flatten(inner)))
      continue;
    if (drops_header && written_cells(rows[0]).size() > inner[0].cells.size() + 1) continue;
    directives.note(
        format_text("from line {}, the labels of the rows or columns were skipped", rows[0].line));
    inner[0].after_gap = rows[0].after_gap;
    return inner;
  }
  return rows;
}

}  // namespace

Tokens written_cells(const Row& row) {
  Tokens cells = row.cells;
  std::erase_if(cells, is_empty);
  return cells;
}

void fill_holes(Rows& rows) {
  const auto aligned = [](const Token& one, const Token& other) {
    return one.column == other.column ||
           one.column + std::ssize(one.text) == other.column + std::ssize(other.text);
  };
  const Tokens& last =
      rows.back().cells.size() > 1 || rows.size() < 2 ? rows.back().cells : rows.end()[-2].cells;
  const bool is_packed = std::any_of(rows.begin(), rows.end(), [](const Row& row) {
    return row.cells.size() == 1 && row.cells[0].text.size() > 2;
  });
  Tokens full = last;
  for (Row& row : rows) {
    Tokens characters;
    for (const Token& word : is_packed ? row.cells : Tokens())
      std::ranges::copy(characters_in(word), std::back_inserter(characters));
    if (is_packed && !(&row == rows.data() && rows[0].line_length < rows.back().line_length))
      row.cells = std::move(characters);
    if (row.cells.size() > full.size()) full = row.cells;
  }
  for (Row& row : rows) {
    if (row.cells.size() + 1 != full.size()) continue;
    const auto [cell, hole] =
        std::mismatch(row.cells.begin(), row.cells.end(), full.begin(), aligned);
    if (std::equal(cell, row.cells.end(), hole + 1, aligned) && row.line_length > hole->column)
      row.cells.insert(cell, {"", row.line});
  }
}

void drop_padding(std::span<Row> rows) {
  const auto count_empty = [](const Row& row) {
    return std::count_if(row.cells.begin(), row.cells.end(), is_empty);
  };
  if (std::none_of(rows.begin(), rows.end(), count_empty)) return;
  const auto pads_alike = [&](const Row& row) { return count_empty(row) == count_empty(rows[0]); };
  const bool has_written_blank = has_blank(rows, true);
  if (has_written_blank && !are_even(rows)) {
    // Tabs that line up columns, and commas at a row's end.
    for (Row& row : rows) {
      std::erase_if(row.cells, [](const Token& cell) { return cell.kind == '\t'; });
      while (row.cells.size() > 1 && !row.cells.back().is_word() && row.cells.back().kind != '|')
        row.cells.pop_back();
    }
  } else if (has_written_blank &&
             (rows.size() > 1 ? std::all_of(rows.begin(), rows.end(), pads_alike)
                              : is_complete_board(written_cells(rows[0])))) {
    for (Row& row : rows) std::erase_if(row.cells, is_empty);
  }
  // A single row may have its only blank at an end.
  const auto keeps_blank = [&] {
    return rows.size() > 1 || has_written_blank || count_empty(rows[0]) > 1;
  };
  while (std::all_of(
             rows.begin(), rows.end(),
             [](const Row& row) { return row.cells.size() > 1 && is_empty(row.cells.back()); }) &&
         keeps_blank()) {
    for (Row& row : rows) row.cells.pop_back();
  }
  while (
      std::all_of(rows.begin(), rows.end(),
                  [](const Row& row) { return row.cells.size() > 1 && is_empty(row.cells[0]); }) &&
      keeps_blank()) {
    for (Row& row : rows) row.cells.erase(row.cells.begin());
  }
}

void unpack(Rows& rows) {
  const auto is_one_word = [](const Row& row) {
    return row.cells.size() == 1 && characters_in(row.cells[0]).size() > 1;
  };
  const auto has_packed_rows = [](const Row& row) {
    Tokens characters;
    for (const Token& word : row.cells) {
      if (word.text.size() < 2 || word.text.size() != row.cells[0].text.size() ||
          row.cells.size() > 16)
        return false;
      std::ranges::copy(characters_in(word), std::back_inserter(characters));
    }
    return is_complete_board(characters);
  };
  if (std::all_of(rows.begin(), rows.end(), is_one_word)) {
    if (is_complete_board(flatten(rows))) return;
    for (Row& row : rows) row.cells = characters_in(row.cells[0]);
  } else if (std::all_of(rows.begin(), rows.end(), has_packed_rows)) {
    for (const Row& row : std::exchange(rows, {})) {
      for (const Token& word : row.cells)
        rows.push_back(
            {characters_in(word), row.line, 0, row.after_gap && &word == row.cells.data(), true});
    }
  }
}

void tidy_tables(Rows& rows, Directives& directives) {
  Rows tidy;
  for (auto first = rows.begin(); first != rows.end();) {
    const auto end = std::find_if(first + 1, rows.end(), [&](const Row& row) {
      return row.after_gap && row.line != first->line;
    });
    Rows table;
    for (auto row = first; row != end; ++row) {
      const bool continues =
          row != first && row->line == row[-1].line && !row->is_marked && !row[-1].is_marked;
      const bool is_second = continues && (row + 1 == end || row[1].line != row->line) &&
                             (row - 1 == first || row[-2].line != row->line);
      if (is_second && first->line != end[-1].line) {
        table.back().cells.insert(table.back().cells.end(), row->cells.begin(), row->cells.end());
      } else {
        table.push_back(*row);
      }
    }
    std::ranges::move(without_labels(table, directives), std::back_inserter(tidy));
    first = end;
  }
  rows = std::move(tidy);
}

}  // namespace puzzlesolve::input
