// The parts of a board's graph. A room is all that hangs together. A block is a largest part of it
// that no single cell cuts in two; blocks meet in such cells, and form a tree.
#pragma once

#include "puzzles/lloyd/space/cell_graph.hpp"

namespace puzzlesolve::lloyd {

struct Rooms {
  struct Room {
    std::vector<int> cells = {};  ///< in depth-first order from its root
    int blanks = 0;
  };
  struct Block {
    int entry;                    ///< its cell that is nearest to the root
    std::vector<int> cells = {};  ///< the others; those of a ring are in their order round it
    int edges = 0;
    bool has_odd_cycle = false;

    [[nodiscard]] bool is_bridge() const { return edges == 1; }
    [[nodiscard]] bool is_ring() const { return edges == std::ssize(cells) + 1; }
  };
  /// This is a cell's place in the depth-first tree of its room.
  struct Place {
    int room = -1;
    int parent = -1;
    int depth = 0;
    int block = -1;        ///< that of the edge to its parent
    int blanks_below = 0;  ///< on it, or on its descendants
  };

  /// A room's root is its first blank, if it has any. A wall is a room of its own.
  Rooms(const CellGraph& graph, const Cells& tiles);

  /// It gives the blanks on the far side of the edge, if that is a bridge.
  [[nodiscard]] std::optional<int> blanks_beyond_bridge(int from, int to) const;

  std::vector<Room> rooms;
  std::vector<Block> blocks;
  std::vector<Place> places;

 private:
  void add_room(const CellGraph& graph, int root);
  void add_blocks(const CellGraph& graph, const Room& room, std::vector<int>& least_depth);
};

}  // namespace puzzlesolve::lloyd
