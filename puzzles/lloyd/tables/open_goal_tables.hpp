// Pattern tables for an open goal on up to 16 cells with one blank. Most moves there shift tiles
// that the goal does not name, which Manhattan never counts. An entry counts all moves that bring a
// few named tiles home, so entries do not add up, and the estimate is the largest, or Manhattan.
// They are so quick to build that they are not kept on disk.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "puzzles/lloyd/heuristics/tile_distance.hpp"
#include "puzzles/lloyd/space/general_space.hpp"

namespace puzzlesolve::lloyd {

class OpenGoalTables {
 public:
  static constexpr int max_cells = 16;

  /// Whether the goal names tiles, and none that has an equal.
  static bool fit(const Board& board);

  OpenGoalTables(const Board& board, unsigned threads, MemoryAccount& memory, const Budget& budget);

  static constexpr bool is_consistent() { return true; }

  /// An estimate holds Manhattan's sum in its high half, and the largest entry in its low one.
  [[nodiscard]] static Cost cost(Cost estimate) {
    return std::max(estimate >> 16, estimate & 0xFFFF);
  }

  Cost operator()(const GeneralSpace::State& state) const {
    return manhattan_(state) << 16 | largest_entry(places_in(state));
  }

  [[nodiscard]] Cost after(const GeneralSpace::State& state, MoveCode move, Cost estimate) const {
    const int from = graph_.target(move);
    const std::uint64_t change = from ^ cell_of(move);
    const std::uint64_t places =
        places_in(state) ^ change * (units_[state.at(from)] | units_[blank]);
    return manhattan_.after(state, move, estimate >> 16) << 16 | largest_entry(places);
  }

 private:
  static constexpr std::size_t pattern_tiles = 4;

  /// Its index has the cells of its tiles and then the blank's, in four bits each.
  struct Pattern {
    std::vector<int> homes;
    std::vector<int> shifts;  ///< of its tiles' cells among the places
    Buffer<std::uint8_t> entries;

    void build(const Board& board, MemoryAccount& memory, const Budget& budget);
  };

  /// The cells of the blank and the named tiles, in four bits each.
  [[nodiscard]] std::uint64_t places_in(const GeneralSpace::State& state) const {
    std::uint64_t places = 0;
    for (int cell = 0; cell < graph_.cells(); ++cell) places += units_[state.at(cell)] * cell;
    return places;
  }

  [[nodiscard]] Cost largest_entry(std::uint64_t places) const {
    std::uint8_t largest = 0;
    for (const Pattern& pattern : *patterns_) {
      std::size_t index = 0;
      for (const int shift : pattern.shifts) index = index << 4 | (places >> shift & 15);
      largest = std::max(largest, pattern.entries[index << 4 | (places & 15)]);
    }
    return largest;
  }

  CellGraph graph_;
  TileDistance manhattan_;
  std::array<std::uint64_t, max_cells + 1> units_{
      1};  ///< of each tile among the places; 0 if it is not named
  std::shared_ptr<std::vector<Pattern>> patterns_;  ///< copies share them
};

}  // namespace puzzlesolve::lloyd
