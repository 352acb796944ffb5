// A short solution on a plain rectangle is made by these steps, and by the guided beam.
#pragma once

#include "model/approximator.hpp"
#include "puzzles/lloyd/approximate/guided_beam.hpp"
#include "puzzles/lloyd/approximate/workspace.hpp"
#include "puzzles/lloyd/space/board.hpp"

namespace puzzlesolve::lloyd {

/// It stops when a move takes less than `least_gain` off the Manhattan sum.
void drift(double least_gain, Workspace& work, NodeAllowance& allowance);

/// It finishes the next line. The unsolved rectangle must be larger than 2x2.
void peel_line(Workspace& work, NodeAllowance& allowance);

/// It shrinks the unsolved rectangle to at most `cells`, which must be 6 or more.
void peel_down_to(int cells, Workspace& work, NodeAllowance& allowance);

bool is_mostly_open(const Board& board);

/// It gives single slides, or nothing if the beam loses its way. It throws at a limit.
std::optional<std::vector<MoveCode>> open_beam(const Board& board, std::size_t width,
                                               NodeAllowance& allowance);

struct Windows {
  std::size_t length;
  std::size_t first;  ///< the length of the first, which shifts the others
  std::size_t beam_width;
  unsigned threads;
};

/// At a limit it throws, and leaves the route with what was gained so far.
void shorten_windows(Route& route, const Windows& windows, NodeAllowance& allowance);

}  // namespace puzzlesolve::lloyd
