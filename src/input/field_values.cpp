#include "input/field_values.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "input/grid.hpp"
#include "input/vocabulary.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): the depth of the JSON is limited.
std::string all_words_in(const Json& value) {
  std::string words;
  for (const Json& item : value)
    words += (item.is_structured() ? all_words_in(item) : text_of(item)) + ' ';
  return words;
}

bool may_have_blank(const CellGrid& grid) {
  return std::ranges::any_of(grid.cells, [](const std::string& cell) {
    return number_in(cell) == 0 || is_blank_mark(cell) || may_stand_for_blank(cell);
  });
}

}  // namespace

Json parse_json(const std::string& text, int line) {
  std::vector<std::set<std::string>> names;  // of each object that is open
  const auto watch = [&](int depth, Json::parse_event_t event, const Json& name) {
    if (depth > deepest_json)
      throw Fault{"the JSON is nested too deeply; write a row a line", line};
    if (event == Json::parse_event_t::object_start) names.emplace_back();
    if (event == Json::parse_event_t::object_end) names.pop_back();
    if (event == Json::parse_event_t::key && !names.back().insert(name.get<std::string>()).second)
      throw Fault{
          format_text("the field {} stands twice; remove one", in_quotes(name.get<std::string>())),
          line};
    return true;
  };
  // Typographic spaces and quotes mean something only inside a string.
  const std::string valid = to_utf8(text);
  try {
    return Json::parse(Json::accept(valid, true) ? valid : plain_text(text), watch, true, true);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw Fault{
        format_text("this is not valid JSON: {}", message.substr(message.find(": ") + 2, 160)),
        line};
  }
}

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
                 Notes& notes) {
  if (expected.subject == subject::values || !value.is_structured())
    return grid_of_text(plain_text(value.is_structured() ? all_words_in(value) : text_of(value)),
                        size, expected, notes);
  if (value.size() > max_cells)
    throw Fault{format_text("a board has at most {} cells", with_commas(max_cells))};
  GivenCells given{{}, std::ranges::none_of(value, &Json::is_array)};
  for (const Json& row : given.is_flat ? Json::array({value}) : value) {
    if (!row.is_array() || std::ranges::any_of(row, &Json::is_structured))
      throw Fault{"a grid is a list of tiles, or a list of such rows"};
    std::vector<std::string>& cells = given.rows.emplace_back();
    for (const Json& cell : row) cells.push_back(cell.is_null() ? "." : plain_text(text_of(cell)));
  }
  return grid_of_cells(given, size, expected, notes);
}

std::optional<CellGrid> grid_if_any(const Json& value) {
  if (!value.is_array() && !value.is_string()) return std::nullopt;
  try {
    Notes unused;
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
         (is_complete_board(tokens_of(*grid)) && may_have_blank(*grid));
}

bool resembles_board(const Json& value) {
  const std::optional<CellGrid> grid = grid_if_any(value);
  if (!grid || grid->cells.size() < 4) return false;
  const bool is_in_rows = grid->size && !grid->size->is_line();
  const bool has_numbers =
      std::ranges::all_of(grid->cells, is_numeric) && !all_digits(text_of(value));
  return may_have_blank(*grid) &&
         (is_in_rows || has_numbers || is_complete_board(tokens_of(*grid)));
}

bool are_boards_of_one_kind(const Json& one, const Json& other) {
  return resembles_board(one) && same_cells(tokens_of(*grid_if_any(one)),
                                            tokens_of(grid_if_any(other).value_or(CellGrid())));
}

}  // namespace puzzlesolve::input
