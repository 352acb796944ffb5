#include "puzzles/lloyd/graph/construction.hpp"

namespace puzzlesolve::lloyd {
namespace {

class Construction {
 public:
  Construction(const CellGraph& graph, Cells start, const Cells& goal, Budget& budget)
      : slider_(graph, std::move(start), true),
        goal_(goal),
        budget_(budget),
        rooms_(graph, goal),
        orbit_by_cell_(goal.size()),
        reservation_(budget.memory()) {}

  std::vector<MoveCode> solve() {
    slider_.bring_blanks_to(goal_);
    const std::vector<Orbit> orbits = orbits_of(slider_.graph, rooms_, goal_);
    for (const Orbit& orbit : orbits) {
      for (const int cell : orbit.cells) orbit_by_cell_[cell] = &orbit;
      if (orbit.freedom == Orbit::Freedom::rotations) turn_ring(orbit);
    }

    // The largest blocks come last, so that they have their own tiles by then.
    std::vector<Rooms::Block> blocks = rooms_.blocks;
    std::ranges::stable_sort(blocks, {}, &Rooms::Block::edges);
    for (const Rooms::Block& block : blocks) {
      const Orbit part = orbit_of_block(block);
      for (const int cell : part.cells) {
        if (!is_wrong(cell)) continue;
        if (!block.is_ring() && suits_one_blank(part)) break;
        fetch_tile_for(cell);
      }
      if (std::ranges::none_of(part.cells, [&](int cell) { return is_wrong(cell); })) continue;
      const CellPath approach = way_to(block.entry);
      slider_.walk(approach);
      solve_biconnected(slider_, part, goal_, budget_);
      slider_.walk_back(approach);
    }
    return std::move(slider_.moves);
  }

 private:
  [[nodiscard]] bool is_wrong(int cell) const { return slider_.cells[cell] != goal_[cell]; }

  [[nodiscard]] bool suits_one_blank(const Orbit& block) const {
    Cells tiles = slider_.cells;
    return match_orbit(block, goal_, {}, tiles) == Match::made;
  }

  /// The path begins at the room's first blank.
  CellPath way_to(int cell) {
    return slider_.paths.between(rooms_.rooms[rooms_.places[cell].room].cells[0], cell, any_cell);
  }

  void check_limits() {
    reservation_.set(slider_.moves.size() * 2 * sizeof(MoveCode));
    budget_.check();
  }

  /// This takes two blanks.
  void fetch_tile_for(int cell) {
    const auto is_in_orbit = [&](int other) {
      return orbit_by_cell_[other] == orbit_by_cell_[cell];
    };
    const auto has_it = [&](int other) {
      return slider_.cells[other] == goal_[cell] && is_wrong(other) && is_in_orbit(other);
    };
    exchange_tiles(slider_, cell, slider_.paths.find(cell, has_it, any_cell).back(), is_in_orbit,
                   budget_);
    check_limits();
  }

  void turn_ring(const Orbit& orbit) {
    Cells now = tiles_on(orbit.cells, slider_.cells);
    const Cells wanted = tiles_on(orbit.cells, goal_);
    std::size_t turns = 0;
    for (; now != wanted; ++turns) std::ranges::rotate(now, now.begin() + 1);

    CellPath ring = rooms_.blocks[rooms_.places[orbit.cells[0]].block].cells;
    if (2 * turns > now.size()) {
      std::ranges::reverse(ring);
      turns = now.size() - turns;
    }
    ring.insert(ring.begin(), orbit.entry);
    const CellPath approach = way_to(orbit.entry);
    slider_.walk(approach);
    for (; turns > 0; --turns) turn_once(ring);
    slider_.walk_back(approach);
  }

  /// Each tile takes the cell of the one before it. The first cell is blank.
  void turn_once(const CellPath& ring) {
    const auto carry_back = [&](std::size_t from, std::size_t to) {
      for (; from > to; --from) slider_.walk(std::array{ring[from - 1], ring[from % ring.size()]});
    };
    std::size_t vacated = 0;
    for (std::size_t place = 1; place < ring.size(); ++place) {
      if (slider_.cells[ring[place]] == blank) continue;
      carry_back(place, vacated);
      vacated = place;
    }
    carry_back(ring.size(), vacated);
    check_limits();
  }

  Slider slider_;
  const Cells& goal_;
  Budget& budget_;
  Rooms rooms_;
  std::vector<const Orbit*> orbit_by_cell_;
  MemoryReservation reservation_;
};

}  // namespace

std::vector<MoveCode> construct_solution(const CellGraph& graph, Cells start, const Cells& goal,
                                         Budget& budget) {
  return Construction(graph, std::move(start), goal, budget).solve();
}

}  // namespace puzzlesolve::lloyd
