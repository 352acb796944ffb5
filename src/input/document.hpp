// The reader's third step: rows become labelled grids. Each real ambiguity has one fixed rule here;
// docs/boards.md lists them.
#pragma once

#include "input/grid.hpp"

namespace puzzlesolve::input {

struct Document : Directives {
  std::vector<TokenGrid> grids = {};
  bool is_counted = false;  ///< a first line gave the number of its boards
};

/// Throws a Fault.
Document read_document(LabelledRows labelled, const Expectation& expected);

}  // namespace puzzlesolve::input
