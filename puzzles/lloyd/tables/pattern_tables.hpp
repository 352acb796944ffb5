// Additive pattern databases (Korf and Felner, 2002) that know the blank's region and keep one bit
// an entry (Clausecker and Reinefeld, 2019).
//
// An entry is the fewest moves of the pattern's own tiles that bring them home. Each such move
// changes it by exactly one, and its parity shows in the cells. So its second-lowest bit is enough
// to tell whether a move went up or down, and a walk downhill gives the whole value.
#pragma once

#include <memory>

#include "puzzles/lloyd/tables/block_index.hpp"
#include "puzzles/lloyd/tables/partition.hpp"
#include "support/files.hpp"
#include "tables/stored_table.hpp"

namespace puzzlesolve::lloyd {

/// Where one pattern's tiles are.
struct Placement {
  std::uint32_t tiles = 0;  ///< their cells, as bits
  std::uint32_t order = 0;  ///< the rank of their order, read row by row
  int blank_cell = 0;
};

class PatternTables : public StoredTable {
 public:
  struct Pattern {
    std::uint32_t home;
    int size;
    std::uint32_t orders;
    std::uint32_t block_words;  ///< a block is a bit for each order, in 64-bit words
    std::size_t first_word;
    std::size_t first_shift;
  };

  /// The tables have no entries until they are built or loaded.
  PatternTables(Partition partition, MemoryAccount& memory, const Budget& budget);

  /// The file table_builder.cpp defines it. It borrows twice the size of the largest pattern's
  /// entries.
  void build(unsigned threads, Budget& budget, MemoryAccount& memory) override;

  /// It gives about the size of a partition's entries, without the work of counting its blocks.
  static std::uint64_t estimate_bytes(const Partition& partition);

  /// It gives the entry modulo 4.
  [[nodiscard]] unsigned residue(const Pattern& pattern, const Placement& at) const {
    const std::size_t block = blocks_.block(at.tiles, at.blank_cell);
    const std::uint64_t word =
        entries()[pattern.first_word + block * pattern.block_words + at.order / 64];
    return static_cast<unsigned>(word >> at.order % 64 & 1) * 2 +
           sets_.parity(at.tiles, pattern.home);
  }
  [[nodiscard]] int distance(const Pattern& pattern, Placement at) const;

  /// After the tile on `from` has slid to `to`.
  [[nodiscard]] Placement moved(const Pattern& pattern, const Placement& at, int from,
                                int to) const {
    const std::uint32_t tiles = at.tiles ^ 1U << from ^ 1U << to;
    const std::uint16_t* const shift =
        shifts(pattern, place_among(at.tiles, from), place_among(tiles, to));
    return {tiles, shift == nullptr ? at.order : shift[at.order], from};
  }

  /// It gives each order's new rank when a tile goes from one place in it to another. It is null if
  /// it stays.
  [[nodiscard]] const std::uint16_t* shifts(const Pattern& pattern, int from, int to) const {
    return from == to ? nullptr : shift_row(pattern, from, to);
  }

  /// It calls `visit(from, to)` for each slide of one of `tiles` into the blank's region.
  template <class Visit>
  void for_each_slide(std::uint32_t tiles, std::uint32_t region, Visit&& visit) const {
    for (const Direction direction : directions) {
      for (std::uint32_t movers = sets_.shifted(region, direction) & tiles; movers != 0;
           movers &= movers - 1) {
        const int from = std::countr_zero(movers);
        visit(from, from - partition_.shape.step(direction));
      }
    }
  }

  [[nodiscard]] const Partition& partition() const { return partition_; }
  [[nodiscard]] const std::vector<Pattern>& patterns() const { return patterns_; }
  [[nodiscard]] const CellSets& sets() const { return sets_; }
  [[nodiscard]] const BlockIndex& blocks() const { return blocks_; }
  [[nodiscard]] const std::uint16_t* all_shifts() const { return shifts_.data(); }

 private:
  [[nodiscard]] std::uint16_t* shift_row(const Pattern& pattern, int from, int to) const {
    const auto row = static_cast<std::size_t>(from) * max_pattern_size + to;
    return &shifts_[pattern.first_shift + row * pattern.orders];
  }
  void add_shifts(Pattern& pattern);

  Partition partition_;
  CellSets sets_;
  BlockIndex blocks_;
  std::vector<Pattern> patterns_;
  Buffer<std::uint16_t> shifts_;
};

}  // namespace puzzlesolve::lloyd
