// Pattern tables for boards with costs, walls, wrapping or an open goal. They fit this one goal,
// and are so quick to build that they are not kept on disk.
#pragma once

#include <memory>
#include <ranges>

#include "puzzles/lloyd/heuristics/tile_distance.hpp"
#include "puzzles/lloyd/space/general_space.hpp"
#include "support/budget.hpp"

namespace puzzlesolve::lloyd {

/// The cells that are no walls are numbered as places.
struct Places {
  static constexpr int most = 64;
  using ByTile = std::array<std::uint8_t, most + 1>;

  explicit Places(const Board& board);

  [[nodiscard]] ByTile in(const GeneralSpace::State& state) const {
    ByTile places{};
    for (std::size_t place = 0; place < cells.size(); ++place)
      places[state.at(cells[place])] = static_cast<std::uint8_t>(place);
    return places;
  }

  CellGraph graph;
  std::vector<int> cells;
  std::vector<std::uint8_t> of_cell;
  int bits;  ///< A place takes so many.
};

/// An entry is what it costs to bring a few tiles home. Its index has a digit for each tile's
/// place, the first tile's lowest.
template <class Entry>
struct DenseTable {
  std::vector<Tile> tiles;
  Buffer<Entry> entries;

  [[nodiscard]] std::uint32_t index_of(const Places::ByTile& places, int bits) const {
    std::uint32_t index = 0;
    for (const Tile tile : std::views::reverse(tiles)) index = index << bits | places[tile];
    return index;
  }
};

/// For a classic board, the tiles are cut into patterns along the rows, and again along the
/// columns. A table counts only its own tiles' moves, so those of one cut add up. The larger sum is
/// the estimate.
class PatternSums {
 public:
  static bool fit(const Board& board);
  /// A build works through about so many placements.
  static double placements(const Board& board);

  /// With `minds_blank` an entry is the least over the blank's regions, which is higher but not
  /// consistent.
  PatternSums(const Board& board, bool minds_blank, unsigned threads, MemoryAccount& memory,
              const Budget& budget);

  /// An estimate holds one sum in each of its halves.
  [[nodiscard]] static Cost cost(Cost estimate) {
    return std::max(estimate >> half_bits, estimate & 0xFFFF'FFFF);
  }

  Cost operator()(const GeneralSpace::State& state) const {
    const Places::ByTile places = places_.in(state);
    Cost estimate = 0;
    for (std::size_t number = 0; number < tables_->size(); ++number) {
      const Table& table = (*tables_)[number];
      const int cut = 2 * number < tables_->size() ? 0 : 1;
      estimate += Cost{table.entries[table.index_of(places, places_.bits)]} << half_bits * cut;
    }
    return estimate;
  }

  [[nodiscard]] Cost after(const GeneralSpace::State& state, MoveCode move, Cost estimate) const {
    const int from = places_.graph.target(move);
    const Places::ByTile places = places_.in(state);
    const std::uint32_t change = places_.of_cell[from] ^ places_.of_cell[cell_of(move)];
    for (const int cut : {0, 1}) {
      const Digit digit = digits_[state.at(from)][cut];
      const Table& table = (*tables_)[digit.table];
      const std::uint32_t index = table.index_of(places, places_.bits);
      const Cost rise = Cost{table.entries[index ^ change << digit.shift]} - table.entries[index];
      estimate += rise * (Cost{1} << half_bits * cut);
    }
    return estimate;
  }

 private:
  static constexpr int half_bits = 32;
  using Table = DenseTable<std::uint16_t>;
  struct Digit {
    int table;
    int shift;
  };

  Places places_;
  std::shared_ptr<std::vector<Table>> tables_;                   ///< Copies share them.
  std::array<std::array<Digit, 2>, Places::most + 1> digits_{};  ///< They go by tile and cut.
};

/// Under an open goal most moves shift tiles that the goal does not name, which Manhattan never
/// counts. So here a table has the blank as its last tile, and counts all moves. Entries then do
/// not add up, and the estimate is the largest of them, or Manhattan.
class OpenGoalTables {
 public:
  /// It tells whether the board has up to 16 cells and one blank, and names tiles that have no
  /// equals.
  static bool fit(const Board& board);

  OpenGoalTables(const Board& board, unsigned threads, MemoryAccount& memory, const Budget& budget);

  static constexpr bool is_consistent() { return true; }

  /// An estimate holds Manhattan's sum above the largest entry.
  [[nodiscard]] static Cost cost(Cost estimate) {
    return std::max(estimate >> entry_bits, estimate & 0xFF);
  }

  Cost operator()(const GeneralSpace::State& state) const {
    return manhattan_(state) << entry_bits | largest_entry(places_.in(state));
  }

  [[nodiscard]] Cost after(const GeneralSpace::State& state, MoveCode move, Cost estimate) const {
    Places::ByTile places = places_.in(state);
    const int from = places_.graph.target(move);
    places[state.at(from)] = std::exchange(places[blank], places_.of_cell[from]);
    return manhattan_.after(state, move, estimate >> entry_bits) << entry_bits |
           largest_entry(places);
  }

 private:
  static constexpr int entry_bits = 8;
  using Table = DenseTable<std::uint8_t>;

  [[nodiscard]] Cost largest_entry(const Places::ByTile& places) const {
    std::uint8_t largest = 0;
    for (const Table& table : *tables_)
      largest = std::max(largest, table.entries[table.index_of(places, places_.bits)]);
    return largest;
  }

  Places places_;
  TileDistance manhattan_;
  std::shared_ptr<std::vector<Table>> tables_;  ///< Copies share them.
};

}  // namespace puzzlesolve::lloyd
