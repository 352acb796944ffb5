// What moves can do to the tiles, once the blanks are back in their cells. The other cells fall
// into orbits: tiles move within their orbit only, and each orbit independently of the others.
//
// With one blank in a room the orbits are its blocks (Wilson, 1974); his one exception, a
// hexagon with a cell across it, fits on no grid, even one that wraps. With more, any two tiles can
// trade places that both can get to one junction with room to spare (Kornhauser et al., 1984).
#pragma once

#include "puzzles/lloyd/graph/rooms.hpp"

namespace puzzlesolve::lloyd {

struct Orbit {
  /// These are the orders that its tiles can take.
  enum class Freedom : std::uint8_t {
    any,
    even,       ///< an even number of swaps away
    rotations,  ///< its cells are in their order round a ring
  };

  Freedom freedom;
  std::vector<int> cells;
  int entry = -1;  ///< of its block, if it is one
};

/// It is for a single blank on the root.
Orbit orbit_of_block(const Rooms::Block& block);

/// `rooms` is that of these tiles.
std::vector<Orbit> orbits_of(const CellGraph& graph, const Rooms& rooms, const Cells& tiles);

enum class Match : std::uint8_t { made, other_tiles, other_order };

/// It rearranges the orbit's tiles, as moves could, so that they are those of `goal` on all cells
/// that are not `open`, which may be empty.
Match match_orbit(const Orbit& orbit, const Cells& goal, const std::vector<bool>& open,
                  Cells& tiles);

/// It gives what stands on these cells.
Cells tiles_on(const std::vector<int>& cells, const Cells& tiles);

}  // namespace puzzlesolve::lloyd
