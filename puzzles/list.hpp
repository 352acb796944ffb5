// The list of puzzles. A new puzzle is a folder here, and a row in list.cpp.
#pragma once

#include "model/source.hpp"

namespace puzzlesolve {

/// They are in the order of the help.
const std::vector<PuzzleKind>& all_puzzles();

}  // namespace puzzlesolve
