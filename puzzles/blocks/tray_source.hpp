// The commands blocks and rushhour.
#pragma once

#include "model/source.hpp"

namespace puzzlesolve::blocks {

PuzzleKind kind();
PuzzleKind kind_with_cars();

}  // namespace puzzlesolve::blocks
