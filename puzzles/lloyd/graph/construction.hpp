// A solution without a search, for any solvable board with walls or wrapping. It is quick, but
// long.
#pragma once

#include <functional>

#include "puzzles/lloyd/graph/orbits.hpp"
#include "puzzles/lloyd/graph/pathfinder.hpp"
#include "puzzles/lloyd/graph/slider.hpp"
#include "puzzles/lloyd/space/cell_graph.hpp"
#include "support/budget.hpp"

namespace puzzlesolve::lloyd {

/// It gives single slides. It throws at a limit.
std::vector<MoveCode> construct_solution(const CellGraph& graph, Cells start, const Cells& goal,
                                         Budget& budget);

struct Ears {
  CellPath ring;               ///< a short cycle, whose first cell is not repeated
  std::vector<CellPath> ears;  ///< each with its two ends, growing outwards from the ring
};

/// It is for a block with a cycle. `cells` has all of it, and the ring is near the first.
Ears ears_of(const CellGraph& graph, const std::vector<int>& cells);

/// The block is no ring, and its tiles can take the goal's order. A blank stands on its entry, and
/// ends there; any others are moved as tiles are. It throws at a limit.
void solve_biconnected(Slider& slider, const Orbit& block, const Cells& goal, Budget& budget);

/// It throws at a limit.
void exchange_tiles(Slider& slider, int one, int other, const std::function<bool(int)>& is_in_orbit,
                    const Budget& budget);

}  // namespace puzzlesolve::lloyd
