// A tray as a Puzzle.
#pragma once

#include "model/puzzle.hpp"
#include "puzzles/blocks/tray.hpp"

namespace puzzlesolve::blocks {

std::unique_ptr<Puzzle> make_puzzle(Tray tray);

}  // namespace puzzlesolve::blocks
