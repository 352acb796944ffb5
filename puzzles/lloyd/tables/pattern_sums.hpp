// Additive pattern tables for a classic board with costs, walls or wrapping. They fit this one
// goal, and are so quick to build that they are not kept on disk.
#pragma once

#include <memory>
#include <ranges>

#include "puzzles/lloyd/space/general_space.hpp"
#include "support/budget.hpp"

namespace puzzlesolve::lloyd {

class PatternSums {
 public:
  static bool fit(const Board& board);
  /// About how many a build works through.
  static double placements(const Board& board);

  /// With `minds_blank` an entry is the least over the blank's regions, which is higher but not
  /// consistent.
  PatternSums(const Board& board, bool minds_blank, unsigned threads, MemoryAccount& memory,
              const Budget& budget);

  /// The tiles are cut into patterns along the rows, and along the columns. An estimate holds both
  /// sums.
  [[nodiscard]] static Cost cost(Cost estimate) {
    return std::max(estimate >> 32, estimate & 0xFFFF'FFFF);
  }

  Cost operator()(const GeneralSpace::State& state) const {
    const Places places = places_in(state);
    Cost estimate = 0;
    for (const Pattern& pattern : *patterns_) estimate += pattern.term(index_of(pattern, places));
    return estimate;
  }

  [[nodiscard]] Cost after(const GeneralSpace::State& state, MoveCode move, Cost estimate) const {
    const int from = graph_.target(move);
    const Places places = places_in(state);
    const std::uint32_t change = place_of_[from] ^ place_of_[cell_of(move)];
    for (const Slot slot : slots_[state.at(from)]) {
      const Pattern& pattern = (*patterns_)[slot.pattern];
      const std::uint32_t index = index_of(pattern, places);
      estimate += pattern.term(index ^ change << slot.shift) - pattern.term(index);
    }
    return estimate;
  }

 private:
  /// The cells that are no walls are numbered as places.
  static constexpr int max_places = 64;
  using Places = std::array<std::uint8_t, max_places + 1>;  ///< by tile

  /// Its index has a place for each tile.
  struct Pattern {
    int cut;
    Buffer<std::uint16_t> entries;
    std::vector<Tile> tiles = {};

    [[nodiscard]] Cost term(std::uint32_t index) const { return Cost{entries[index]} << 32 * cut; }
  };

  struct Slot {
    int pattern;
    int shift;
  };

  [[nodiscard]] Places places_in(const GeneralSpace::State& state) const {
    Places places{};
    for (std::size_t place = 0; place < cell_of_.size(); ++place)
      places[state.at(cell_of_[place])] = static_cast<std::uint8_t>(place);
    return places;
  }

  [[nodiscard]] std::uint32_t index_of(const Pattern& pattern, const Places& places) const {
    std::uint32_t index = 0;
    for (const auto tile : std::views::reverse(pattern.tiles))
      index = index << place_bits_ | places[tile];
    return index;
  }

  template <class PlaceSet>
  void build(Pattern& pattern, const Board& board, bool minds_blank, MemoryAccount& memory,
             const Budget& budget) const;

  CellGraph graph_;
  int place_bits_;
  std::vector<int> cell_of_;
  std::vector<std::uint8_t> place_of_;
  std::shared_ptr<std::vector<Pattern>> patterns_;           ///< copies share them
  std::array<std::array<Slot, 2>, max_places + 1> slots_{};  ///< by tile and cut
};

}  // namespace puzzlesolve::lloyd
