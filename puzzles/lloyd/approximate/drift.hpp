// Brings all tiles of a large board near their homes at once.
//
// Carrying one tile costs about five moves a cell, because the blank has to walk round it. But
// wherever the blank goes it shifts every tile that it passes, and on a scrambled board it can pick
// a way on which most of them gain. This sends it along such ways for as long as that pays.
#pragma once

#include "model/approximator.hpp"
#include "puzzles/lloyd/approximate/workspace.hpp"

namespace puzzlesolve::lloyd {

/// Stops when a move takes less than `least_gain` off the Manhattan sum.
void drift(double least_gain, Workspace& work, NodeAllowance& allowance);

}  // namespace puzzlesolve::lloyd
