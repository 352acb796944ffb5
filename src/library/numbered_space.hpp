// How a NumberedSpace becomes a puzzle.
#pragma once

#include "model/source.hpp"
#include "puzzlesolve/solver.hpp"

namespace puzzlesolve {

struct NumberedSpace::Searches {
  const PuzzleKind& kind;
  std::unique_ptr<Puzzle> (*make_puzzle)(std::shared_ptr<NumberedSpace>);
};

}  // namespace puzzlesolve
