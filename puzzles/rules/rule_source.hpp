// The command `rules`: its file, its starts and its options.
#pragma once

#include "model/source.hpp"

namespace puzzlesolve::rules {

PuzzleKind kind();

}  // namespace puzzlesolve::rules
