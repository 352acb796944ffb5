// The reader's first step: text becomes rows of cells. This knows separators, brackets, quotes,
// comments, labels and rule lines, and nothing about boards.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlesolve::lloyd {

struct Cell {
  std::string text;  ///< empty for an empty cell
  int line = 0;
  std::size_t offset = 0;  ///< in its line
};

enum class Role : std::uint8_t { none, start, goal };

struct Row {
  std::vector<Cell> cells;
  int line = 0;
  std::size_t line_length = 0;
  bool after_gap = false;  ///< an empty line comes before it
  bool closed = false;     ///< a slash or an inner bracket marks it as a row, not a flat list
  bool labelled = false;   ///< it stands after a label on the same line
  Role role = Role::none;  ///< of the label or title before it
};

using Rows = std::vector<Row>;

/// Why some text is not a board. Of several faults, the reader reports the likeliest.
struct Fault {
  std::string message;
  int line = 0;
  int likelihood = 0;
};

/// Takes plain text. Throws a Fault for binary data, or far more cells or brackets than a board
/// has.
Rows split_rows(std::string_view text);

/// Every character is a cell and a space an empty one, apart from a size on the first line.
Rows split_literally(std::string_view text);

/// What a label or title announces, by its words.
Role role_in(std::string_view words);

}  // namespace puzzlesolve::lloyd
