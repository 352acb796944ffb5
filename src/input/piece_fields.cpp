#include "input/piece_fields.hpp"

#include <algorithm>

#include "input/grid.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

/// They are in the order of `Column`.
constexpr std::array<std::string_view, 10> column_names = {
    "name car id piece vehicle", "row y",           "column col x", "way orientation direction",
    "length len size",           "height",          "width",        "row2 y2",
    "column2 col2 x2",           "- _ colour color"};

}  // namespace

std::vector<std::string_view> piece_fields_in(std::string_view line) {
  return words_of(line, " \t,;\"");
}

std::optional<Column> column_named(std::string_view name) {
  const auto* const found = std::ranges::find_if(
      column_names.data(), column_names.data() + column_names.size(),
      [&](std::string_view names) { return is_among(lower_case(name), names); });
  const auto index = static_cast<std::size_t>(found - column_names.data());
  return index < column_names.size() ? std::optional(static_cast<Column>(index)) : std::nullopt;
}

std::vector<Column> columns_named(std::string_view names) {
  std::vector<Column> columns;
  for (const std::string_view name : piece_fields_in(names)) {
    const std::optional<Column> column = column_named(name);
    if (!column || (column != Column::skipped && std::ranges::count(columns, *column) > 0))
      throw Fault{
          format_text("{} is {}; the columns are name, row, column, way, length, height, width, "
                      "row2 and column2, and - skips one",
                      in_quotes(name), column ? "there twice" : "no column")};
    columns.push_back(*column);
  }
  return columns;
}

int PieceFields::number(Column column) const {
  const std::string_view name = words_of(column_names.at(static_cast<std::size_t>(column)))[0];
  if (!fields.contains(column)) throw Fault{format_text("this piece has no {}", name), line};
  const std::optional<std::int64_t> value = number_in(fields.at(column));
  if (value < 0 || value > max_picture_cells)
    throw Fault{format_text("a piece's {} is a number from 0 to {}, not {}", name,
                            with_commas(max_picture_cells), in_quotes(fields.at(column))),
                line};
  return static_cast<int>(*value);
}

Rectangle PieceFields::rectangle() const {
  Rectangle piece{1,
                  1,
                  number(Column::row),
                  number(Column::column),
                  line,
                  fields.contains(Column::name) ? fields.at(Column::name) : ""};
  if (fields.contains(Column::way)) {
    const std::string way = lower_case(fields.at(Column::way));
    const bool is_across = is_among(way, "h hor horizontal across");
    if (!is_across && !is_among(way, "v ver vertical upright down"))
      throw Fault{format_text("a piece's way is H or V, not {}", in_quotes(fields.at(Column::way))),
                  line};
    (is_across ? piece.width : piece.height) = number(Column::length);
  } else if (fields.contains(Column::row2)) {
    piece.height = std::abs(number(Column::row2) - piece.row) + 1;
    piece.width = std::abs(number(Column::column2) - piece.column) + 1;
    piece.row = std::min(piece.row, number(Column::row2));
    piece.column = std::min(piece.column, number(Column::column2));
  } else {
    piece.height = number(Column::height);
    piece.width = number(Column::width);
  }
  return piece;
}

Rectangle rectangle_in(const std::vector<std::string_view>& words,
                       const std::vector<Column>& columns, int line) {
  if (words.size() != columns.size())
    throw Fault{format_text("this line has {}, and a piece has {}", count_of(words.size(), "field"),
                            columns.size()),
                line};
  PieceFields entry{{}, line};
  for (std::size_t index = 0; index < words.size(); ++index)
    entry.fields[columns[index]] = words[index];
  return entry.rectangle();
}

}  // namespace puzzlesolve::input
