#include "input/values.hpp"

#include <algorithm>

#include "input/tidy.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

CellGrid without_lines(const TokenGrid& tokens) {
  CellGrid grid = tokens.cell_grid();
  grid.lines.clear();
  return grid;
}

/// As in ["1 2", "3 0"] and ["ab", "c."].
bool are_rows(const std::vector<std::string>& items) {
  const auto has_separator = [](std::string_view item) {
    return trim(item).find_first_of(" \t,") != npos;
  };
  const auto is_as_long = [&](std::string_view item) { return item.size() == items[0].size(); };
  const auto has_mark_inside = [](std::string_view item) {
    return item.size() > 1 && item.find_first_of("._?") != npos && !is_blank_mark(item) &&
           !number_in(item);
  };
  return std::ranges::all_of(items, has_separator) ||
         (std::ranges::all_of(items, is_as_long) && std::ranges::any_of(items, has_mark_inside));
}

}  // namespace

CellGrid grid_of_cells(const GivenCells& given, std::optional<Size> size,
                       const Expectation& expected, Directives& directives) {
  if (given.rows.empty() || given.rows[0].empty()) throw Fault{"there are no cells"};
  const std::optional<Size> known = size ? size : expected.size;
  const bool may_list_rows =
      given.is_flat && !(known && known->cells() == std::ssize(given.rows[0]));
  if (may_list_rows && are_rows(given.rows[0]))
    return grid_of_text(format_text("{}", fmt::join(given.rows[0], "\n")), size, expected,
                        directives);
  Rows rows;
  for (const std::vector<std::string>& cells : given.rows) {
    Row& row = rows.emplace_back(Row{.cells = {}, .is_marked = !given.is_flat});
    for (const std::string& cell : cells) row.cells.push_back({trim(cell)});
  }
  if (may_list_rows) unpack(rows);
  return without_lines(sized_grid(rows, size, expected, directives));
}

CellGrid grid_of_text(std::string_view text, std::optional<Size> size, const Expectation& expected,
                      Directives& directives) {
  const std::string plain = plain_text(text);
  Tokens tokens = lex(plain, true);
  if (tokens.size() > 2 && tokens[1].kind == ':' && size_in(tokens[0].text)) {
    size = size_in(tokens[0].text);
    tokens.erase(tokens.begin(), tokens.begin() + 2);
  }
  if (has_kind(tokens, "#:"))
    throw Fault{format_text("{} is more than a grid of tiles", in_quotes(text))};
  RowBuilder builder;
  for (const TokenSpan line : lines_of(tokens)) {
    builder.read(line.first(line.size() - 1));
    builder.end_line(line.back().column);
  }
  builder.end_piece(false);
  if (builder.rows.empty()) throw Fault{"there are no cells"};
  if (!has_blank(builder.rows)) fill_holes(builder.rows);
  return without_lines(read_grid(std::move(builder.rows), size, expected, directives));
}

}  // namespace puzzlesolve::input
