#include "input/field_values.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "input/picture.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): the depth of the JSON is limited.
CellGrid words_in(const Json& value) {
  CellGrid words;
  for (const Json& item : value) {
    const CellGrid part = item.is_structured() ? words_in(item) : words_of_text(text_of(item));
    words.cells.insert(words.cells.end(), part.cells.begin(), part.cells.end());
  }
  return words;
}

Tokens tokens_of(const CellGrid& grid) {
  Tokens tokens;
  for (const std::string& cell : grid.cells) tokens.push_back({cell});
  return tokens;
}

}  // namespace

std::string text_of(const Json& value) {
  return value.is_string() ? std::string(trim(value.get<std::string>())) : value.dump();
}

bool says_nothing_of_tiles(const Json& value) {
  constexpr std::array<std::string_view, 7> answers = {"", "true", "false", "yes", "no", "0", "1"};
  return value.is_structured()
             ? value.empty()
             : value.is_null() || std::ranges::count(answers, lower_case(text_of(value))) > 0;
}

CellGrid grid_of(const Json& value, std::optional<Size> size, const Expectation& expected,
                 Directives& directives) {
  if (expected.has_words) return words_in(value);
  if (!value.is_structured() && expected.has_pictures) return picture_of_text(text_of(value));
  if (!value.is_structured()) return grid_of_text(text_of(value), size, expected, directives);
  if (value.size() > max_cells)
    throw Fault{format_text("a board has at most {} cells", with_commas(max_cells))};
  GivenCells given{{}, std::ranges::none_of(value, &Json::is_array)};
  for (const Json& row : given.is_flat ? Json::array({value}) : value) {
    if (!row.is_array() || std::ranges::any_of(row, &Json::is_structured))
      throw Fault{"a grid is a list of tiles, or a list of such rows"};
    std::vector<std::string>& cells = given.rows.emplace_back();
    for (const Json& cell : row) cells.push_back(cell.is_null() ? "." : plain_text(text_of(cell)));
  }
  return expected.has_pictures ? picture_of_cells(given)
                               : grid_of_cells(given, size, expected, directives);
}

std::optional<CellGrid> grid_if_any(const Json& value) {
  if (!value.is_array() && !value.is_string()) return std::nullopt;
  try {
    Directives unused;
    return grid_of(value, std::nullopt, {}, unused);
  } catch (const Fault&) {
    return std::nullopt;
  }
}

bool is_second_board(const Json& value, const Json& start_value, const CellGrid& start) {
  // A count may have the digits of a small board by chance.
  if (value.is_string() && all_digits(text_of(value)) && !all_digits(text_of(start_value)))
    return false;
  const std::optional<CellGrid> grid = grid_if_any(value);
  if (!grid || grid->cells.size() != start.cells.size()) return false;
  return same_cells(tokens_of(*grid), tokens_of(start)) ||
         std::ranges::count(grid->cells, "?") > 0 ||
         (is_complete_board(tokens_of(*grid)) && has_blank(std::array{Row{tokens_of(*grid)}}));
}

bool resembles_board(const Json& value) {
  const std::optional<CellGrid> grid = grid_if_any(value);
  if (!grid || grid->cells.size() < 4) return false;
  const std::array rows = {Row{tokens_of(*grid)}};
  const bool is_in_rows = grid->size && !grid->size->is_line();
  const bool has_numbers =
      std::ranges::all_of(grid->cells, is_numeric) && !all_digits(text_of(value));
  return has_blank(rows) && (is_in_rows || has_numbers || is_complete_board(rows[0].cells));
}

bool are_boards_of_one_kind(const Json& one, const Json& other) {
  return resembles_board(one) && same_cells(tokens_of(*grid_if_any(one)),
                                            tokens_of(grid_if_any(other).value_or(CellGrid())));
}

}  // namespace puzzlesolve::input
