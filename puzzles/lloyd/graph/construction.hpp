// A solution without a search, for any solvable board with walls or wrapping. It is quick, but
// long.
#pragma once

#include "puzzles/lloyd/rules/cell_graph.hpp"
#include "support/budget.hpp"

namespace puzzlesolve::lloyd {

/// Single slides. Throws at a limit.
std::vector<MoveCode> construct_solution(const CellGraph& graph, Cells start, const Cells& goal,
                                         Budget& budget);

}  // namespace puzzlesolve::lloyd
