// Additive pattern tables for a classic board of up to 16 cells whose tiles have costs. They are so
// quick to build that they are not kept on disk.
#pragma once

#include "puzzles/lloyd/rules/general_space.hpp"
#include "support/budget.hpp"

namespace puzzlesolve::lloyd {

class CostTables {
 public:
  static constexpr int max_cells = 16;
  static constexpr Cost max_cost = 500;  ///< so that an entry fits 16 bits

  /// With `minds_blank` an entry is the least over the blank's regions, which is higher but not
  /// consistent.
  CostTables(const Board& board, bool minds_blank, unsigned threads, MemoryAccount& memory,
             const Budget& budget);

  /// The tiles are cut into patterns along the rows, and along the columns. An estimate holds both
  /// sums.
  [[nodiscard]] static Cost cost(Cost estimate) {
    return std::max(estimate >> 32, estimate & 0xFFFF'FFFF);
  }

  Cost operator()(const GeneralSpace::State& state) const {
    const Places places = places_in(state);
    Cost estimate = 0;
    for (const Pattern& pattern : *patterns_) estimate += pattern.term(places);
    return estimate;
  }

  [[nodiscard]] Cost after(const GeneralSpace::State& state, MoveCode move, Cost estimate) const {
    const int from = shape_.target(move);
    const int to = cell_of(move);
    const Places before = places_in(state);
    Places now = before;
    for (std::size_t cut = 0; cut < 2; ++cut) {
      const Slot slot = slots_[state.at(from)][cut];
      now[cut] ^= static_cast<std::uint64_t>(from ^ to) << slot.shift;
      const Pattern& pattern = (*patterns_)[slot.pattern];
      estimate += pattern.term(now) - pattern.term(before);
    }
    return estimate;
  }

 private:
  static constexpr int pattern_tiles = 5;
  /// For each cut, the cells of its tiles in four bits each.
  using Places = std::array<std::uint64_t, 2>;

  struct Pattern {
    int cut;
    int shift;
    Buffer<std::uint16_t> entries;
    std::vector<int> homes = {};
    std::vector<Cost> costs = {};

    [[nodiscard]] Cost term(const Places& places) const {
      return Cost{entries[places[cut] >> shift & (entries.size() - 1)]} << 32 * cut;
    }
    void build(Shape shape, std::optional<int> blank_home, MemoryAccount& memory,
               const Budget& budget);
  };

  struct Slot {
    int pattern = 0;
    int shift = 60;  ///< the blank's, above all patterns
  };

  [[nodiscard]] Places places_in(const GeneralSpace::State& state) const {
    Places places{};
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      for (std::size_t cut = 0; cut < 2; ++cut)
        places[cut] |= static_cast<std::uint64_t>(cell) << slots_[state.at(cell)][cut].shift;
    }
    return places;
  }

  Shape shape_;
  std::shared_ptr<std::vector<Pattern>> patterns_;      ///< copies share them
  std::array<std::array<Slot, 2>, max_cells> slots_{};  ///< by tile and cut
};

}  // namespace puzzlesolve::lloyd
