// A block as a cycle to which paths are added, each between two cells that are there already. What
// is there at any time is a block too, so a blank can get round any one tile in it.
#pragma once

#include "puzzles/lloyd/graph/pathfinder.hpp"

namespace puzzlesolve::lloyd {

struct Ears {
  CellPath ring;               ///< a short cycle, whose first cell is not repeated
  std::vector<CellPath> ears;  ///< each with its two ends, growing outwards from the ring
};

/// For a block with a cycle. `cells` has all of it, and the ring is near the first.
Ears ears_of(const CellGraph& graph, const std::vector<int>& cells);

}  // namespace puzzlesolve::lloyd
