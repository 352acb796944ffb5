#include "puzzles/lloyd/graph/rooms.hpp"

#include <algorithm>
#include <ranges>

namespace puzzlesolve::lloyd {

Rooms::Rooms(const CellGraph& graph, const Cells& tiles) : places(tiles.size()) {
  for (const bool only_blanks : {true, false}) {
    for (int cell = 0; cell < graph.cells(); ++cell) {
      if (places[cell].room < 0 && (tiles[cell] == blank || !only_blanks)) add_room(graph, cell);
    }
  }
  std::vector<int> least_depth(tiles.size());
  for (Room& room : rooms) {
    for (const int cell : std::views::reverse(room.cells)) {
      Place& place = places[cell];
      place.blanks_below += tiles[cell] == blank ? 1 : 0;
      (place.parent < 0 ? room.blanks : places[place.parent].blanks_below) += place.blanks_below;
    }
    add_blocks(graph, room, least_depth);
  }
}

void Rooms::add_room(const CellGraph& graph, int root) {
  const auto room = static_cast<int>(rooms.size());
  std::vector<int>& cells = rooms.emplace_back(Room{{root}}).cells;
  places[root].room = room;
  for (int cell = root; cell >= 0;) {
    const auto neighbours = graph.neighbours(cell);
    const auto next =
        std::ranges::find_if(neighbours, [&](int other) { return places[other].room < 0; });
    if (next == neighbours.end()) {
      cell = places[cell].parent;
    } else {
      places[*next] = {room, cell, places[cell].depth + 1};
      cell = cells.emplace_back(*next);
    }
  }
}

/// A block begins where no edge from a subtree leads above its parent (Hopcroft and Tarjan, 1973).
void Rooms::add_blocks(const CellGraph& graph, const Room& room, std::vector<int>& least_depth) {
  for (const int cell : std::views::reverse(room.cells)) {
    least_depth[cell] = places[cell].depth;
    for (const int next : graph.neighbours(cell)) {
      const int depth = places[next].parent == cell ? least_depth[next] : places[next].depth;
      least_depth[cell] = std::min(least_depth[cell], depth);
    }
  }
  for (const int cell : std::span(room.cells).subspan(1)) {
    Place& place = places[cell];
    const bool begins_block = least_depth[cell] >= place.depth - 1;
    if (begins_block) blocks.push_back({place.parent});
    place.block = begins_block ? static_cast<int>(blocks.size()) - 1 : places[place.parent].block;
    Block& block = blocks[place.block];
    block.cells.push_back(cell);
    for (const int next : graph.neighbours(cell)) {
      const int rise = place.depth - places[next].depth;
      if (rise > 0) ++block.edges;
      if (rise > 0 && rise % 2 == 0) block.has_odd_cycle = true;
    }
  }
}

std::optional<int> Rooms::blanks_beyond_bridge(int from, int to) const {
  const bool descends = places[to].depth > places[from].depth;
  const Place& lower = places[descends ? to : from];
  if (!blocks[lower.block].is_bridge()) return std::nullopt;
  return descends ? lower.blanks_below : rooms[lower.room].blanks - lower.blanks_below;
}

}  // namespace puzzlesolve::lloyd
