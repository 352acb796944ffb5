// A caller's own space. No command has it.
#pragma once

#include "model/source.hpp"
#include "puzzlesolve/solver.hpp"

namespace puzzlesolve::own {

/// A move is the number of the state that it leads to.
std::unique_ptr<Puzzle> make_puzzle(std::shared_ptr<NumberedSpace> space);

/// It is there for its options. Its source makes no jobs.
const PuzzleKind& kind();

}  // namespace puzzlesolve::own
