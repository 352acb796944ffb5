// Two beams, from the start and from the goal, that meet in one hash table. Each keeps the boards
// whose tiles are nearest to their cells at the other end, round the walls.
#pragma once

#include "model/approximator.hpp"
#include "puzzles/lloyd/space/board.hpp"

namespace puzzlesolve::lloyd {

struct BeamEffort {
  std::size_t width = 0;
  std::size_t boards = 0;  ///< that the two may hold in all
  Cost longest = 0;        ///< of the solutions that are of any use
  bool from_both_ends = false;
};

struct BeamSlides {
  bool solves = false;
  std::vector<MoveCode> slides = {};  ///< otherwise to the board that came nearest to the goal
  bool saw_all = true;                ///< no wider beam would do better
};

/// It counts single slides, whatever the board's costs and metric. It throws at a limit.
BeamSlides meeting_beams(const Board& board, const BeamEffort& effort, NodeAllowance& allowance);

}  // namespace puzzlesolve::lloyd
