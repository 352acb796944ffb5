// The fields that give one rigid piece in a list, and their names. These throw a Fault.
#pragma once

#include <map>

#include "input/field_values.hpp"

namespace puzzlesolve::input {

std::vector<std::string_view> piece_fields_in(std::string_view line);

std::optional<Column> column_named(std::string_view name);
/// It reads a header, or the value of --columns.
std::vector<Column> columns_named(std::string_view names);

struct PieceFields {
  std::map<Column, std::string> fields;
  int line;

  [[nodiscard]] int number(Column column) const;
  [[nodiscard]] Rectangle rectangle() const;
};

Rectangle rectangle_in(const std::vector<std::string_view>& words,
                       const std::vector<Column>& columns, int line);

}  // namespace puzzlesolve::input
