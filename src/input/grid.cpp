#include "input/grid.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "input/vocabulary.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

bool is_empty_cell(const Token& cell) { return cell.text.empty(); }

/// An empty cell is a blank, unless its whole column is empty, or it spoils rows that have a blank
/// already.
void drop_padding(Rows& rows) {
  const auto has_empty = [](const Row& row) {
    return std::ranges::any_of(row.cells, is_empty_cell);
  };
  if (std::ranges::none_of(rows, has_empty)) return;
  const bool is_grid = rows.size() > 1 && are_even(rows);
  for (std::size_t column = rows[0].cells.size();
       is_grid && column-- > 0 && rows[0].cells.size() > 1;) {
    if (!std::ranges::all_of(rows,
                             [&](const Row& row) { return is_empty_cell(row.cells[column]); }))
      continue;
    for (Row& row : rows) row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(column));
  }
  const auto pads_alike = [&](const Row& row) {
    return written_cells(row).size() == written_cells(rows[0]).size();
  };
  const auto has_empty_box = [&](const Row& row) {
    return rows.size() > 1 && has_kind(row.cells, "|");
  };
  if (!has_written_blank(rows) || !std::ranges::all_of(rows, pads_alike) ||
      std::ranges::any_of(rows, has_empty_box))
    return;
  const bool is_one_row_with_blanks = rows.size() == 1 && !is_empty_cell(rows[0].cells.back()) &&
                                      !is_complete_board(written_cells(rows[0]));
  for (Row& row : rows) {
    if (!is_one_row_with_blanks) std::erase_if(row.cells, is_empty_cell);
  }
}

/// The rows of `236 108 745` are packed.
bool has_packed_rows(const Row& row) {
  Tokens characters;
  for (const Token& word : row.cells) {
    if (word.text.size() < 2 || word.text.size() != row.cells[0].text.size()) return false;
    std::ranges::copy(characters_in(word), std::back_inserter(characters));
  }
  return is_complete_board(characters);
}

void unpack(Rows& rows) {
  const auto is_one_word = [](const Row& row) {
    return row.cells.size() == 1 && characters_of(row.cells[0].text).size() > 1;
  };
  if (std::ranges::all_of(rows, is_one_word)) {
    if (is_complete_board(flatten(rows))) return;
    for (Row& row : rows) row.cells = characters_in(row.cells[0]);
  } else if (std::ranges::all_of(rows, has_packed_rows)) {
    for (const Row& row : std::exchange(rows, {})) {
      for (const Token& word : row.cells)
        rows.push_back(
            {characters_in(word), row.line, 0, row.after_gap && &word == row.cells.data(), true});
    }
  }
}

bool is_exit_mark(const Token& cell) { return cell.text == "K" || cell.text == ">"; }

/// It takes off a mark that stands outside the other rows: on a line of its own, or at the end of
/// one row.
std::optional<Exit> take_exit(Rows& rows) {
  if (rows.size() < 2) return std::nullopt;
  for (const Heading side : {Heading::up, Heading::down}) {
    const auto row = side == Heading::up ? rows.begin() : rows.end() - 1;
    const Row& beside = side == Heading::up ? row[1] : row[-1];
    if (row->cells.size() != 1 || row->cells[0].text != "K" || beside.cells.size() == 1) continue;
    const Exit exit{'K', side, row->cells[0].column - beside.cells[0].column, row->line};
    rows.erase(row);
    return exit;
  }
  const auto width_of = [](const Row& row) { return row.cells.size(); };
  const auto longest = std::ranges::max_element(rows, {}, width_of);
  Tokens& cells = longest->cells;
  if (std::ranges::count(rows, cells.size() - 1, width_of) + 1 != std::ssize(rows))
    return std::nullopt;
  const bool juts_left = std::ranges::any_of(
      rows, [&](const Row& row) { return row.cells[0].column > cells[0].column; });
  const bool is_right = is_exit_mark(cells.back()) && !juts_left;
  const auto mark = is_right ? cells.end() - 1 : cells.begin();
  if (!is_right && mark->text != "K") return std::nullopt;
  const Exit exit{mark->text[0], is_right ? Heading::right : Heading::left,
                  static_cast<int>(longest - rows.begin()), longest->line};
  cells.erase(mark);
  return exit;
}

/// In a picture an empty field is a cell, unless it only ends each row.
void drop_last_separators(Rows& rows, std::optional<Size> size) {
  const auto has_dot = [](const Row& row) {
    return std::ranges::count(row.cells, ".", &Token::text) > 0;
  };
  const auto ends_empty = [](const Row& row) {
    return row.cells.size() > 1 && is_empty_cell(row.cells.back());
  };
  const bool has_too_many =
      size ? count_cells(rows) > size->cells() : std::ranges::any_of(rows, has_dot);
  if (!has_too_many || !std::ranges::all_of(rows, ends_empty)) return;
  for (Row& row : rows) row.cells.pop_back();
}

[[noreturn]] void refuse_uneven(std::span<const Row> rows) {
  const auto width_of = [](const Row& row) { return row.cells.size(); };
  const bool is_first_odd =
      2 * std::ranges::count(rows, width_of(rows[0]), width_of) < std::ssize(rows);
  const std::size_t usual = width_of(is_first_odd ? rows.back() : rows[0]);
  const Row& odd =
      *std::ranges::find_if(rows, [&](const Row& row) { return width_of(row) != usual; });
  if (&odd == rows.data() && odd.cells.size() == 1 && !odd.is_marked)
    throw Fault{format_text("{} stands alone above the rows, and is no size; remove it or, if it "
                            "names the blank, give it as --blank",
                            in_quotes(odd.cells[0].text)),
                odd.line};
  const bool is_short = odd.cells.size() < usual;
  throw Fault{
      format_text(
          "row {} is {}: it has {} where the others have {}; {}", &odd - rows.data() + 1,
          is_short ? "short" : "long", count_of(odd.cells.size(), "cell"), usual,
          is_short ? "add what is missing, or . for an empty cell" : "remove what is no cell"),
      odd.line};
}

/// It gives the size that the rows show, or are given. It gives none for a flat list.
std::optional<Size> size_of_rows(const Rows& rows, std::optional<Size> stated,
                                 const Expectation& expected, Notes& notes) {
  const int line = rows.back().line;
  const std::optional<Size> size = stated ? stated : expected.size;
  const std::int64_t cells = count_cells(rows);
  const int most = expected.has_pictures() ? max_picture_cells : max_cells;
  if (size && size->cells() > most)
    throw Fault{format_text("a size of {} is too large; a board has at most {} cells", size->name(),
                            with_commas(most)),
                line};
  if (cells > most)
    throw Fault{format_text("there are {} cells, and a board has at most {}", with_commas(cells),
                            with_commas(most)),
                line};
  if (expected.size && size != expected.size && size != expected.size->transposed())
    throw Fault{format_text("the size is {} here, but --size says {}; leave --size out",
                            size->name(), expected.size->name()),
                line};
  const bool fits = size && size->cells() == cells;
  if ((!fits || expected.has_pictures()) && !are_even(rows)) refuse_uneven(rows);
  if (size && !fits)
    throw Fault{format_text("{} {} needs {}, but there are {}; correct the one or the other",
                            stated ? "the size" : "--size", size->name(),
                            count_of(size->cells(), "cell"), with_commas(cells)),
                line};
  if (!are_even(rows) || (rows.size() == 1 && !rows[0].is_marked)) return size;

  const Size shown{static_cast<int>(rows[0].cells.size()), static_cast<int>(rows.size())};
  if (!size || shown == size || expected.has_pictures()) return shown;
  if (shown == size->transposed() && (stated || !size->is_line())) {
    notes.push_back(
        format_text("the size says {}, width first, but the rows show {}, so the rows count",
                    size->name(), shown.name()));
    return shown;
  }
  if (!shown.is_line())
    notes.push_back(
        format_text("the rows show {}, but the size makes it {}", shown.name(), size->name()));
  return size;
}

/// It is for rows whose cells are what they seem.
CellGrid grid_as_it_stands(const Rows& rows, std::optional<Size> stated,
                           const Expectation& expected, Notes& notes) {
  if (rows.empty() || rows[0].cells.empty()) throw Fault{"there are no cells"};
  CellGrid grid;
  const auto count = static_cast<std::size_t>(count_cells(rows));
  grid.cells.reserve(count);
  grid.lines.reserve(count);
  for (const Row& row : rows) {
    for (const Token& cell : row.cells) {
      if (cell.text.size() > 2 && cell.text.find("\uFFFD") != npos)
        throw Fault{"a cell here has a byte that is not UTF-8; save the file as UTF-8", cell.line};
      grid.cells.push_back(cell.text.empty() && expected.has_pictures() ? "." : spelling_of(cell));
      grid.lines.push_back(cell.line);
    }
  }
  grid.size = size_of_rows(rows, stated, expected, notes);
  const bool is_bare_column =
      grid.size && grid.size->width == 1 && !stated && !expected.size && !rows.back().is_marked;
  grid.may_be_flat = is_bare_column && count > 1 && is_square_number(count);
  return grid;
}

/// The items of ["1 2", "3 0"] and of ["ab", "c."] are rows.
bool are_texts_of_rows(const std::vector<std::string>& items, const Expectation& expected) {
  const auto has_separator = [](std::string_view item) {
    return trim(item).find_first_of(" \t,") != npos;
  };
  const auto is_as_long = [&](std::string_view item) { return item.size() == items[0].size(); };
  const auto is_several_cells = [&](std::string_view item) {
    if (characters_of(item).size() < 2 || number_in(item)) return false;
    return expected.has_pictures() || (item.find_first_of("._?") != npos && !is_blank_mark(item));
  };
  return std::ranges::all_of(items, has_separator) ||
         (std::ranges::any_of(items, is_several_cells) &&
          (expected.has_pictures() || std::ranges::all_of(items, is_as_long)));
}

}  // namespace

Rows spelt_out(Rows rows, std::optional<Size> size) {
  if (rows.empty()) return rows;
  drop_padding(rows);
  if (!size || count_cells(rows) != size->cells()) unpack(rows);
  return rows;
}

CellGrid grid_of_rows(Rows rows, std::optional<Size> stated, const Expectation& expected,
                      Notes& notes) {
  if (!expected.has_pictures())
    return grid_as_it_stands(spelt_out(std::move(rows), stated ? stated : expected.size), stated,
                             expected, notes);
  const std::optional<Exit> exit =
      expected.subject == subject::cars ? take_exit(rows) : std::nullopt;
  drop_last_separators(rows, stated);
  CellGrid grid = grid_as_it_stands(rows, stated, expected, notes);
  grid.exit = exit;
  return grid;
}

CellGrid grid_of_text(std::string_view text, std::optional<Size> stated,
                      const Expectation& expected, Notes& notes, int line) {
  if (expected.subject == subject::values) {
    const std::vector<std::string_view> words = words_of(text, " \t\n");
    return {{words.begin(), words.end()}, std::nullopt, {line}};
  }
  if (const std::size_t colon = text.find(':');
      colon != npos && size_in(trim(text.substr(0, colon)))) {
    stated = size_in(trim(text.substr(0, colon)));
    text.remove_prefix(colon + 1);
  }
  std::vector<TextLine> lines;
  for (const std::string_view part : words_of(text, "\n")) lines.push_back({part, line});
  return grid_of_rows(expected.has_pictures() ? rows_of_picture(lines) : rows_of_words(lines),
                      stated, expected, notes);
}

CellGrid grid_of_cells(const GivenCells& given, std::optional<Size> stated,
                       const Expectation& expected, Notes& notes) {
  if (given.rows.empty() || given.rows[0].empty()) throw Fault{"there are no cells"};
  if (expected.subject == subject::values) {
    std::string words;
    for (const std::vector<std::string>& row : given.rows)
      words += format_text("{} ", fmt::join(row, " "));
    return grid_of_text(plain_text(words), stated, expected, notes);
  }
  const std::optional<Size> known = stated ? stated : expected.size;
  const bool may_list_rows =
      given.is_flat && !(known && known->cells() == std::ssize(given.rows[0]));
  if (may_list_rows && are_texts_of_rows(given.rows[0], expected))
    return grid_of_text(plain_text(format_text("{}", fmt::join(given.rows[0], "\n"))), stated,
                        expected, notes);
  Rows rows;
  for (const std::vector<std::string>& cells : given.rows) {
    Row& row = rows.emplace_back(Row{.cells = {}, .is_marked = !given.is_flat});
    // A caller's array of numbers has = for a wall.
    for (const std::string& cell : cells)
      row.cells.push_back(
          {cell == "=" && expected.has_pictures() && !given.is_flat ? "#" : trim(cell)});
  }
  if (may_list_rows && !expected.has_pictures()) unpack(rows);
  CellGrid grid = grid_as_it_stands(rows, stated, expected, notes);
  grid.numbers = given.numbers;
  return grid;
}

Tokens tokens_of(const CellGrid& grid) {
  Tokens tokens;
  for (const std::string& cell : grid.cells) tokens.push_back({cell});
  return tokens;
}

}  // namespace puzzlesolve::input
