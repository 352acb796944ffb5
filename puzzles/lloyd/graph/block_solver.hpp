// Solves one block with one blank, by construction: its ears are filled from the outside in, and
// the last ring is put in order with the help of the ear beside it.
#pragma once

#include "puzzles/lloyd/graph/orbits.hpp"
#include "puzzles/lloyd/graph/slider.hpp"
#include "support/budget.hpp"

namespace puzzlesolve::lloyd {

/// The block is no ring, and its tiles can take the goal's order. A blank stands on its entry, and
/// ends there; any others are moved as tiles are. Throws at a limit.
void solve_block(Slider& slider, const Orbit& block, const Cells& goal, Budget& budget);

}  // namespace puzzlesolve::lloyd
