// Solves one block with one blank, by construction: its ears are filled from the outside in, and
// the last ring is put in order with the help of the ear beside it.
#include <map>
#include <numeric>

#include "puzzles/lloyd/graph/construction.hpp"
#include "puzzles/lloyd/graph/ear_filler.hpp"
#include "puzzlesolve/bibfs.hpp"
#include "support/random.hpp"

namespace puzzlesolve::lloyd {
namespace {

CellPath backwards(CellPath path) {
  std::ranges::reverse(path);
  return path;
}

/// This space has a ring and an ear of up to 16 cells, and its states have a digit for each cell.
struct CoreSpace {
  struct State {
    std::uint64_t tiles;
    std::uint64_t blank_place;
    friend bool operator==(const State&, const State&) = default;
  };
  using Move = std::uint64_t;  ///< the blank's next place

  [[nodiscard]] const std::vector<Move>& moves(const State& state) const {
    return neighbours[state.blank_place];
  }
  [[nodiscard]] static State apply(const State& state, Move place) {
    const std::uint64_t tile = state.tiles >> 4 * place & 15;
    return {state.tiles ^ tile << 4 * place ^ tile << 4 * state.blank_place, place};
  }
  [[nodiscard]] static Move inverse(const State& state, Move /*place*/) {
    return state.blank_place;
  }
  [[nodiscard]] State goal() const { return solved; }
  [[nodiscard]] bool is_goal(const State& state) const { return state == solved; }

  std::vector<std::vector<Move>> neighbours = {};
  State solved = {};
};

/// This is the ring and its first ear. The blank's home is where that begins, and the ring starts
/// there too.
class Core {
 public:
  Core(const CellGraph& graph, const Ears& parts, Budget& budget)
      : graph_(graph), budget_(budget), cells_(parts.ring) {
    const CellPath& ear = parts.ears[0];
    std::ranges::rotate(cells_, std::ranges::find(cells_, ear.front()));
    ring_ = cells_;
    ring_.push_back(home());
    cells_.insert(cells_.end(), ear.begin() + 1, ear.end() - 1);
    const auto fork = std::ranges::find(ring_, ear.back());
    arms_ = {ear, CellPath(ring_.begin(), fork + 1), backwards({fork, ring_.end()})};
    std::ranges::stable_sort(arms_, std::greater(), &CellPath::size);
  }

  [[nodiscard]] int home() const { return cells_[0]; }

  /// It is false if its tiles are in an order that it cannot mend.
  bool solve(EarFiller& filler) const {
    // With more cells the longest arm is long enough to construct, and a search would take hundreds
    // of megabytes.
    constexpr std::size_t most_searched = 11;
    filler.walk_to(home());
    if (is_odd(filler) && ring_.size() % 2 == 0) filler.walk(ring_);
    return !is_odd(filler) && (cells_.size() <= most_searched ? search(filler) : construct(filler));
  }

 private:
  using Swap = std::array<int, 2>;

  /// It gives those that bring the tiles home, as cells.
  [[nodiscard]] std::vector<Swap> swaps_needed(const EarFiller& filler) const {
    std::map<int, int> tiles;
    for (const int cell : cells_) tiles[cell] = filler.tile_on(cell);
    std::vector<Swap> swaps;
    for (const int cell : cells_) {
      while (tiles[cell] != cell) {
        swaps.push_back({cell, tiles[cell]});
        std::swap(tiles[cell], tiles[swaps.back()[1]]);
      }
    }
    return swaps;
  }

  [[nodiscard]] bool is_odd(const EarFiller& filler) const {
    return swaps_needed(filler).size() % 2 == 1;
  }

  bool search(EarFiller& filler) const {
    const auto place_of = [&](int cell) -> std::uint64_t {
      return std::ranges::find(cells_, cell) - cells_.begin();
    };
    CoreSpace space;
    CoreSpace::State start{};
    for (const int cell : cells_) {
      space.solved.tiles |= place_of(cell) << 4 * place_of(cell);
      start.tiles |= place_of(filler.tile_on(cell)) << 4 * place_of(cell);
      space.neighbours.emplace_back();
      for (const int next : graph_.neighbours(cell)) {
        if (filler.is_open(next)) space.neighbours.back().push_back(place_of(next));
      }
    }
    detail::Search<CoreSpace> search(space, budget_);
    search.limit_nodes(unlimited);
    const auto places = detail::meet_in_the_middle(search, start);
    if (!places) return false;
    for (const std::uint64_t place : *places) filler.walk_to(cells_[place]);
    return true;
  }

  /// It goes down one arm, and back by another.
  [[nodiscard]] CellPath loop(std::size_t down, std::size_t up) const {
    CellPath path = arms_.at(down);
    path.insert(path.end(), arms_.at(up).rbegin() + 1, arms_.at(up).rend());
    return path;
  }

  /// It gives the blank's way that lines up the tiles of four cells in the longest arm.
  [[nodiscard]] CellPath line_up(const std::array<int, 4>& tiles) const {
    EarFiller filler = solved_filler();
    filler.fill(arms_[0], tiles);
    filler.walk_to(home());
    return filler.trail();
  }

  [[nodiscard]] EarFiller solved_filler() const {
    std::vector<int> homes(graph_.cells());
    std::iota(homes.begin(), homes.end(), 0);
    return {graph_, cells_, std::move(homes), home()};
  }

  /// Going round two loops that share an arm, and then round each backwards, swaps two pairs of
  /// tiles. Any four tiles can be brought to those cells, and taken back the same way.
  bool construct(EarFiller& filler) const {
    const CellPath& arm = arms_[0];
    filler.fill(arm, {arm.begin() + 1, arm.end() - 1});
    filler.walk_to(home());
    // This is all that a ring of four cells needs.
    const CellPath short_loop = loop(1, 2);
    while (!filler.is_home(short_loop[1]) && short_loop.size() <= 5) filler.walk(short_loop);
    filler.reopen(arm);
    const std::vector<Swap> swaps = swaps_needed(filler);
    if (swaps.size() % 2 == 1) return false;

    EarFiller swapper = solved_filler();
    for (const CellPath& path : {loop(0, 1), loop(0, 2), loop(1, 0), loop(2, 0)})
      swapper.walk(path);
    const std::vector<Swap> pairs = swaps_needed(swapper);
    const CellPath from_pairs = line_up({pairs.at(0)[0], pairs[0][1], pairs.at(1)[0], pairs[1][1]});
    for (const auto& [one, other] : swaps) {
      budget_.check();
      // The second pair is always the same, so it ends as it began.
      const CellPath from_wanted = line_up({one, other, arm[1], arm[2]});
      for (const CellPath& path : {from_wanted, backwards(from_pairs), swapper.trail(), from_pairs,
                                   backwards(from_wanted)})
        filler.walk(path);
    }
    return true;
  }

  const CellGraph& graph_;
  Budget& budget_;
  std::vector<int> cells_;
  CellPath ring_;                 ///< from the home, and back
  std::array<CellPath, 3> arms_;  ///< between its two forks, from the home; the longest first
};

/// It gives each tile of the block a home of its own.
class Homes {
 public:
  Homes(const std::vector<int>& cells, const Cells& tiles, const Cells& goal)
      : by_cell(tiles.size()) {
    std::map<Tile, std::vector<int>> wanted_on;
    std::map<Tile, std::vector<int>> standing_on;
    for (const int cell : cells) {
      by_cell[cell] = cell;
      standing_on[tiles[cell]].push_back(cell);
      if (tiles[cell] != goal[cell]) wanted_on[goal[cell]].push_back(cell);
    }
    for (auto& [tile, places] : standing_on) {
      auto home = wanted_on[tile].begin();
      for (const int cell : places) by_cell[cell] = goal[cell] == tile ? cell : *home++;
      if (places.size() > 1) equals_.push_back(std::move(places));
    }
  }

  /// It swaps two equal tiles, if there are any.
  void swap_two(Random& random) {
    if (equals_.empty()) return;
    std::vector<int>& places = equals_[random.below(equals_.size())];
    random.shuffle(places);
    std::swap(by_cell[places[0]], by_cell[places[1]]);
  }

  std::vector<int> by_cell;

 private:
  std::vector<std::vector<int>> equals_;
};

/// The path goes round an odd cycle of the open cells, if there is one, and back to `from`.
CellPath odd_round_trip(const CellGraph& graph, const EarFiller& filler, int from) {
  Pathfinder paths(graph);
  paths.find(from, no_cell, [&](int cell) { return filler.is_open(cell); });
  for (const int cell : paths.reached()) {
    for (const int next : graph.neighbours(cell)) {
      if (paths.steps_to(next) != paths.steps_to(cell)) continue;
      CellPath trip = paths.path_to(cell);
      std::ranges::copy(backwards(paths.path_to(next)), std::back_inserter(trip));
      return trip;
    }
  }
  return {from};
}

void wander(const CellGraph& graph, EarFiller& filler, int steps, Random& random) {
  for (; steps > 0; --steps) {
    const auto neighbours = graph.neighbours(filler.trail().back());
    const int next = neighbours[random.below(neighbours.size())];
    if (filler.is_open(next)) filler.walk_to(next);
  }
}

}  // namespace

void solve_biconnected(Slider& slider, const Orbit& block, const Cells& goal, Budget& budget) {
  const CellGraph& graph = slider.graph;
  std::vector<int> cells = block.cells;
  cells.insert(cells.begin(), block.entry);
  const Ears parts = ears_of(graph, cells);
  const Core core(graph, parts, budget);

  // The blank ends in the core, so the goal is seen from there too.
  const CellPath to_core = slider.paths.between(block.entry, core.home(), any_cell);
  Cells target = goal;
  for (std::size_t step = 1; step < to_core.size(); ++step)
    target[to_core[step - 1]] = goal[to_core[step]];
  slider.walk(to_core);
  std::vector<int> tile_cells = cells;
  std::erase(tile_cells, core.home());
  std::ranges::sort(tile_cells);
  Homes homes(tile_cells, slider.cells, target);
  homes.by_cell[core.home()] = core.home();

  // The core cannot mend every order. Equal tiles and odd cycles decide which it is left with, and
  // where the block has either, about every second try succeeds.
  Random random(1);
  for (int tries = 0;; ++tries, homes.swap_two(random)) {
    EarFiller filler(graph, cells, homes.by_cell, core.home());
    if (tries % 2 == 1) filler.walk(odd_round_trip(graph, filler, core.home()));
    wander(graph, filler, tries / 2 * 10, random);
    MemoryReservation trail(budget.memory());
    for (auto ear = parts.ears.rbegin(); ear + 1 != parts.ears.rend(); ++ear) {
      filler.fill(*ear, {ear->begin() + 1, ear->end() - 1});
      trail.set(filler.trail().size() * 3 * sizeof(int));
      budget.check();
    }
    budget.check();
    if (!core.solve(filler)) continue;
    slider.walk(filler.trail());
    slider.walk_back(to_core);
    return;
  }
}

}  // namespace puzzlesolve::lloyd
