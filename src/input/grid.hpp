// One board's rows become its cells and its size.
#pragma once

#include "input/lines.hpp"

namespace puzzlesolve::input {

struct TokenGrid {
  Tokens cells;
  std::optional<Size> size = std::nullopt;  ///< none for a flat list
  Role role = Role::none;
  std::string id = {};
  bool after_gap = false;
  bool has_marked_rows = false;  ///< by slashes or brackets
  bool is_size_given = false;    ///< by those marks or in numbers, and not only by line ends

  /// The same, owning its text.
  [[nodiscard]] CellGrid cell_grid() const;
};

/// For rows of free text, which may be padded or packed, or begin with their size. Throws a Fault.
TokenGrid read_grid(Rows rows, std::optional<Size> size, const Expectation& expected,
                    Directives& directives);
/// For rows whose cells are what they seem: checks them against the stated and the expected size.
TokenGrid sized_grid(const Rows& rows, std::optional<Size> stated, const Expectation& expected,
                     Directives& directives);

/// `3,2,12=405`: a width, a height, and a character for each cell. Nothing for any other text.
std::optional<TokenGrid> sized_line(std::string_view line, const Expectation& expected);

/// Whether the two hold the same words, in any order.
bool same_cells(TokenSpan one, TokenSpan other);

}  // namespace puzzlesolve::input
