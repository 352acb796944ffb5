// A grid that a field or a caller gives. It is that one thing: it has no titles, labels or
// comments.
#pragma once

#include <string>
#include <vector>

#include "input/grid.hpp"

namespace puzzlesolve::input {

struct GivenCells {
  std::vector<std::vector<std::string>> rows;
  /// The one row is a flat list: of all the cells, or of each row's text.
  bool is_flat = false;
};

// Both throw a Fault, and give the cells no lines.
CellGrid grid_of_cells(const GivenCells& given, std::optional<Size> size,
                       const Expectation& expected, Directives& directives);
/// Such as `1 2 3/4 0 6`.
CellGrid grid_of_text(std::string_view text, std::optional<Size> size, const Expectation& expected,
                      Directives& directives);

}  // namespace puzzlesolve::input
