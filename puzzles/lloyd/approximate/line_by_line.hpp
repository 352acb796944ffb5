// Solves a board line by line from the outside in. This cannot fail on a solvable board: each tile
// is placed by a complete search in a space where a way is known to exist.
#pragma once

#include "model/approximator.hpp"
#include "puzzles/lloyd/approximate/workspace.hpp"

namespace puzzlesolve::lloyd {

/// Finishes the next line. The unsolved rectangle must be larger than 2x2.
void peel_line(Workspace& work, NodeAllowance& allowance);

/// Shrinks the unsolved rectangle to at most `cells`, which must be 6 or more.
void peel_down_to(int cells, Workspace& work, NodeAllowance& allowance);

}  // namespace puzzlesolve::lloyd
