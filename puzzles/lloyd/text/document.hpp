// The reader's third step: rows become labelled grids. Each real ambiguity has one fixed rule here;
// docs/boards.md lists them.
#pragma once

#include "puzzles/lloyd/text/grid.hpp"

namespace puzzlesolve::lloyd {

struct Document : Directives {
  std::vector<Grid> grids = {};
  bool is_counted = false;  ///< a first line gave the number of its boards
};

/// Throws a Fault.
Document read_document(Sheet sheet, const Expectation& expected);

}  // namespace puzzlesolve::lloyd
