// Shortens a route by solving stretches of it anew. A stretch alone says what it does to the tiles,
// so nothing else need be known of the board.
#pragma once

#include "puzzles/lloyd/approximate/guided_beam.hpp"

namespace puzzlesolve::lloyd {

struct Windows {
  std::size_t length;
  std::size_t first;  ///< the length of the first, which shifts the others
  std::size_t beam_width;
  unsigned threads;
};

/// At a limit it throws, and leaves the route with what was gained so far.
void shorten_windows(Route& route, const Windows& windows, NodeAllowance& allowance);

}  // namespace puzzlesolve::lloyd
