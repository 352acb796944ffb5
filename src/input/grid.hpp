// One board's rows, text or array becomes its cells and its size. These throw a Fault.
#pragma once

#include "input/rows.hpp"

namespace puzzlesolve::input {

/// This is a grid that a field or a caller gives.
struct GivenCells {
  std::vector<std::vector<std::string>> rows;
  /// The one row is a flat list: of all the cells, or of each row's text.
  bool is_flat = false;
  std::vector<int> numbers = {};  ///< They are there if a caller gave numbers.
};

/// It gives rows of tiles, without the empty cells that only pad them, and with a cell for each
/// character where each row is a word.
Rows spelt_out(Rows rows, std::optional<Size> size);

/// The rows must fit any size that is stated beside them, or expected.
CellGrid grid_of_rows(Rows rows, std::optional<Size> stated, const Expectation& expected,
                      Notes& notes);
/// It reads plain text such as `1 2 3/4 0 6`, without titles, labels or comments.
CellGrid grid_of_text(std::string_view text, std::optional<Size> stated,
                      const Expectation& expected, Notes& notes, int line = 0);
CellGrid grid_of_cells(const GivenCells& given, std::optional<Size> stated,
                       const Expectation& expected, Notes& notes);

/// The grid must outlive them.
Tokens tokens_of(const CellGrid& grid);

}  // namespace puzzlesolve::input
