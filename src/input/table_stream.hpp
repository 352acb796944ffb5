// The rows of a table with a header: CSV by RFC 4180, or the same with tabs, semicolons or bars.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/field_values.hpp"
#include "support/input.hpp"

namespace puzzlesolve::input {

/// A list in brackets is one field, even without quotes.
std::vector<std::string> fields_of(std::string_view line, char separator);

class TableStream {
 public:
  /// It gives nothing unless these first lines have a header, and rows that bear it out.
  static std::optional<TableStream> of(std::string_view first_lines);

  /// It gives the record of the next row; none at the end.
  std::vector<Record> next(Input& input, std::size_t longest_row,
                           const Expectation& expected) const;

 private:
  /// A field has one column or, where their names count up, a column for each cell.
  struct Columns {
    std::string name;
    std::size_t first;
    std::size_t count = 1;
  };

  TableStream(std::string_view header, char separator, std::size_t line);
  [[nodiscard]] bool names_a_known_field() const;
  [[nodiscard]] bool is_borne_out(const std::vector<std::string_view>& lines) const;
  [[nodiscard]] Json object_of(const std::vector<std::string>& row) const;

  char separator_;
  std::size_t header_line_;
  bool is_comment_;
  bool first_may_be_id_ = false;
  std::vector<std::string> names_;
  std::vector<Columns> fields_;
};

}  // namespace puzzlesolve::input
