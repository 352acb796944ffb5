// The reader's third step: every way to see rows as a size, a start and a goal.
#pragma once

#include <optional>

#include "puzzles/lloyd/rules/board.hpp"
#include "puzzles/lloyd/text/rows.hpp"

namespace puzzlesolve::lloyd {

struct Grid {
  std::vector<Cell> cells;
  std::optional<Shape> shape;  ///< none for a flat list
  bool may_be_flat = false;    ///< a cell a line: a column, or a flat list
};

struct Layout {
  Grid start;
  std::optional<Grid> goal = std::nullopt;
  std::vector<std::string> notes = {};
  int strain = 0;      ///< how far it departs from the row breaks; the least strained layouts win
  int likelihood = 0;  ///< that this, if it is no board, is what the user meant
};

struct Layouts {
  std::vector<Layout> found;
  std::vector<Fault> faults;
};

/// What an empty cell is taken for. The reader tries these in turn.
enum class Empties : std::uint8_t {
  inner_blanks,  ///< a blank, unless its whole column at the edge is empty
  padding,       ///< nothing
  all_blanks,
  aligned_gap,  ///< there are none, but the columns leave a hole in one short row
};

/// `size` is what the user gave beside the text.
Layouts find_layouts(const Rows& rows, Empties empties, std::optional<Shape> size);

/// "4x3", or "4" for a square.
std::optional<Shape> shape_in(std::string_view text);

}  // namespace puzzlesolve::lloyd
