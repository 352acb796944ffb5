// One board's rows become its cells and its shape.
#pragma once

#include "puzzles/lloyd/text/sheet.hpp"

namespace puzzlesolve::lloyd {

struct Grid {
  Tokens cells;
  std::optional<Shape> shape = std::nullopt;  ///< none for a flat list
  Role role = Role::none;
  std::string id = {};
  bool after_gap = false;
  bool closed = false;  ///< its shape is from a size, or from slashes or brackets
};

/// What the user said beside the text.
struct Expectation {
  std::optional<Shape> size = std::nullopt;
  std::optional<std::string> blank = std::nullopt;
  std::size_t cells = 0;     ///< of the goal, if that is a grid
  bool is_one_grid = false;  ///< so repeated tiles begin no other
};

/// Without overflow, for a size that no board could have.
inline std::int64_t area(Shape shape) { return std::int64_t{shape.width} * shape.height; }

/// Throws a Fault.
Grid read_grid(Rows rows, std::optional<Shape> size, const Expectation& expected,
               Directives& directives);

/// Whether the two hold the same words, in any order.
bool same_cells(TokenSpan one, TokenSpan other);

}  // namespace puzzlesolve::lloyd
