#include "puzzles/lloyd/graph/orbits.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace puzzlesolve::lloyd {
namespace {

using Freedom = Orbit::Freedom;

/// These are the places where two tiles can pass each other, given two blanks: junctions, and cells
/// on cycles. Those between which a tile can travel are joined into one hub.
class Hubs {
 public:
  Hubs(const CellGraph& graph, const Rooms& rooms)
      : graph_(graph), rooms_(rooms), joined_to_(graph.cells()) {
    std::iota(joined_to_.begin(), joined_to_.end(), 0);
    for (int cell = 0; cell < graph.cells(); ++cell) {
      if (!is_hub(cell)) continue;
      for (const int next : graph.neighbours(cell)) {
        // One blank must stay behind, for the tile to be able to turn there again.
        const std::optional<int> other = rooms.blanks_beyond_bridge(cell, next)
                                             ? hub_along(cell, next, blanks_in_room(cell) - 1)
                                             : next;
        if (other) joined_to_[hub_of(cell)] = hub_of(*other);
      }
    }
  }

  /// It gives the hub that the cell's tile can use, if any.
  std::optional<int> for_tile_on(int cell) {
    bool uses_own = is_hub(cell);
    for (const int next : graph_.neighbours(cell)) {
      const int ahead = rooms_.blanks_beyond_bridge(cell, next).value_or(0);
      if (const std::optional<int> other = hub_along(cell, next, ahead)) return hub_of(*other);
      if (ahead == blanks_in_room(cell)) uses_own = false;
    }
    return uses_own ? std::optional(hub_of(cell)) : std::nullopt;
  }

 private:
  [[nodiscard]] int blanks_in_room(int cell) const {
    return rooms_.rooms[rooms_.places[cell].room].blanks;
  }

  [[nodiscard]] bool is_hub(int cell) const {
    const auto neighbours = graph_.neighbours(cell);
    return neighbours.size() > 2 ||
           (!neighbours.empty() && !rooms_.blanks_beyond_bridge(cell, neighbours[0]));
  }

  /// Each step down a corridor uses up a blank ahead, and the step beyond its end needs one more.
  [[nodiscard]] std::optional<int> hub_along(int from, int cell, int blanks_ahead) const {
    for (; blanks_ahead > 1; --blanks_ahead) {
      if (is_hub(cell)) return cell;
      const auto neighbours = graph_.neighbours(cell);
      if (neighbours.size() < 2) break;
      const int next = neighbours[neighbours[0] == from ? 1 : 0];
      from = cell;
      cell = next;
    }
    return std::nullopt;
  }

  int hub_of(int cell) {
    while (joined_to_[cell] != cell) {
      joined_to_[cell] = joined_to_[joined_to_[cell]];
      cell = joined_to_[cell];
    }
    return cell;
  }

  const CellGraph& graph_;
  const Rooms& rooms_;
  std::vector<int> joined_to_;
};

/// The tiles must be distinct.
bool is_odd_rearrangement(const Cells& from, const Cells& to) {
  std::map<Tile, Tile> replacements;
  for (std::size_t place = 0; place < from.size(); ++place) replacements[from[place]] = to[place];
  std::size_t swaps = from.size();
  for (; !replacements.empty(); --swaps) {
    auto link = replacements.extract(replacements.begin());
    while (link) link = replacements.extract(link.mapped());
  }
  return swaps % 2 == 1;
}

/// These are a goal's demands on one orbit, by the places in its list of cells.
struct Demands {
  Cells tiles;
  std::vector<std::size_t> named = {};
  std::vector<std::size_t> free = {};

  [[nodiscard]] bool are_met_by(const Cells& order, std::size_t turns = 0) const {
    return std::ranges::all_of(named, [&](std::size_t place) {
      return order[(place + turns) % order.size()] == tiles[place];
    });
  }

  /// It gives the free places what the named ones leave over, if those find all their tiles.
  bool fill_from(const Cells& at_hand) {
    std::multiset<Tile> rest(at_hand.begin(), at_hand.end());
    for (const std::size_t place : named) {
      if (!rest.extract(tiles[place])) return false;
    }
    for (const std::size_t place : free) tiles[place] = rest.extract(rest.begin()).value();
    return true;
  }
};

std::optional<Cells> order_that_meets(Demands demands, Freedom freedom, Cells now) {
  switch (freedom) {
    case Freedom::any: break;
    case Freedom::even:
      if (std::set(now.begin(), now.end()).size() < now.size() ||
          !is_odd_rearrangement(now, demands.tiles))
        break;
      if (demands.free.size() < 2) return std::nullopt;
      std::swap(demands.tiles[demands.free[0]], demands.tiles[demands.free[1]]);
      break;
    case Freedom::rotations:
      for (std::ptrdiff_t turns = 0; turns < std::ssize(now); ++turns) {
        if (!demands.are_met_by(now, turns)) continue;
        std::rotate(now.begin(), now.begin() + turns, now.end());
        return now;
      }
      return std::nullopt;
  }
  return demands.tiles;
}

}  // namespace

Orbit orbit_of_block(const Rooms::Block& block) {
  const Freedom freedom = block.has_odd_cycle ? Freedom::any : Freedom::even;
  return {block.is_ring() ? Freedom::rotations : freedom, block.cells, block.entry};
}

std::vector<Orbit> orbits_of(const CellGraph& graph, const Rooms& rooms, const Cells& tiles) {
  std::vector<Orbit> orbits;
  std::vector<bool> goes_by_blocks(rooms.rooms.size());
  for (const Rooms::Block& block : rooms.blocks) {
    const int index = rooms.places[block.entry].room;
    const Rooms::Room& room = rooms.rooms[index];
    const bool is_whole_ring = block.is_ring() && block.cells.size() + 1 == room.cells.size();
    goes_by_blocks[index] = room.blanks == 1 || (room.blanks > 1 && is_whole_ring);
    if (!goes_by_blocks[index]) continue;
    Orbit orbit = orbit_of_block(block);
    std::erase_if(orbit.cells, [&](int cell) { return tiles[cell] == blank; });
    if (!orbit.cells.empty()) orbits.push_back(std::move(orbit));
  }

  Hubs hubs(graph, rooms);
  std::map<int, std::vector<int>> by_hub;
  for (int cell = 0; cell < graph.cells(); ++cell) {
    if (tiles[cell] == blank || goes_by_blocks[rooms.places[cell].room]) continue;
    const bool can_move = rooms.rooms[rooms.places[cell].room].blanks > 0;
    if (const std::optional<int> hub = can_move ? hubs.for_tile_on(cell) : std::nullopt) {
      by_hub[*hub].push_back(cell);
    } else {
      orbits.push_back({Freedom::any, {cell}});
    }
  }
  for (auto& [hub, cells] : by_hub) orbits.push_back({Freedom::any, std::move(cells)});
  return orbits;
}

Match match_orbit(const Orbit& orbit, const Cells& goal, const std::vector<bool>& open,
                  Cells& tiles) {
  Demands demands{tiles_on(orbit.cells, goal)};
  for (std::size_t place = 0; place < orbit.cells.size(); ++place)
    (!open.empty() && open[orbit.cells[place]] ? demands.free : demands.named).push_back(place);
  const Cells now = tiles_on(orbit.cells, tiles);
  if (demands.are_met_by(now)) return Match::made;
  if (!demands.fill_from(now)) return Match::other_tiles;

  const std::optional<Cells> order = order_that_meets(std::move(demands), orbit.freedom, now);
  if (!order) return Match::other_order;
  for (std::size_t place = 0; place < now.size(); ++place)
    tiles[orbit.cells[place]] = (*order)[place];
  return Match::made;
}

Cells tiles_on(const std::vector<int>& cells, const Cells& tiles) {
  Cells found;
  found.reserve(cells.size());
  for (const int cell : cells) found.push_back(tiles[cell]);
  return found;
}

}  // namespace puzzlesolve::lloyd
