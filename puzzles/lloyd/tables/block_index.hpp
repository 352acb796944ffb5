// Numbers the blocks of a pattern table. A block is a set of cells that the pattern's tiles stand
// on, together with one connected region of the other cells, where the blank is.
#pragma once

#include <bit>

#include "puzzles/lloyd/space/board.hpp"
#include "support/budget.hpp"

namespace puzzlesolve::lloyd {

/// Sets of cells as bits.
class CellSets {
 public:
  explicit CellSets(Shape shape) : shape_(shape), all_((1U << shape.cells()) - 1) {
    for (int cell = 0; cell < shape.cells(); ++cell) {
      if (shape.has_neighbour(cell, left)) with_left_ |= 1U << cell;
      if ((shape.row(cell) + shape.column(cell)) % 2 != 0) dark_ |= 1U << cell;
    }
  }

  [[nodiscard]] std::uint32_t shifted(std::uint32_t cells, Direction direction) const {
    switch (direction) {
      case up: return cells >> shape_.width;
      case left: return (cells & with_left_) >> 1;
      case right: return cells << 1 & with_left_;
      case down: break;
    }
    return cells << shape_.width & all_;
  }

  /// It gives the cells that a blank at `cell` reaches without moving one of `tiles`.
  [[nodiscard]] std::uint32_t region(std::uint32_t tiles, int cell) const {
    for (std::uint32_t reached = 1U << cell;;) {
      std::uint32_t grown = reached;
      for (const Direction direction : directions) grown |= shifted(reached, direction) & ~tiles;
      if (grown == reached) return reached;
      reached = grown;
    }
  }

  /// It calls `visit(tiles, region)` for each block of `size` tiles, in the order of their numbers.
  template <class Visit>
  void for_each_block(int size, const Budget& budget, Visit&& visit) const {
    std::uint32_t sets = 0;
    for (std::uint32_t tiles = (1U << size) - 1; tiles <= all_; tiles = next_set(tiles)) {
      if (++sets % 16384 == 0) budget.check();
      for (std::uint32_t free = all_ & ~tiles; free != 0;) {
        const std::uint32_t cells = region(tiles, std::countr_zero(free));
        visit(tiles, cells);
        free &= ~cells;
      }
    }
  }

  /// It gives the parity of the moves between two sets: each move takes a tile to the other colour.
  [[nodiscard]] unsigned parity(std::uint32_t from, std::uint32_t to) const {
    return static_cast<unsigned>(std::popcount((from ^ to) & dark_)) & 1U;
  }

  [[nodiscard]] Shape shape() const { return shape_; }

 private:
  /// It gives the next larger number with as many bits set.
  static std::uint32_t next_set(std::uint32_t set) {
    const std::uint32_t carried = set + (set & -set);
    return carried | (set ^ carried) >> (std::countr_zero(set) + 2);
  }

  Shape shape_;
  std::uint32_t all_;
  std::uint32_t with_left_ = 0;
  std::uint32_t dark_ = 0;
};

/// It gives how many of `tiles` come before `cell`.
inline int place_among(std::uint32_t tiles, int cell) {
  return std::popcount(tiles & ((1U << cell) - 1));
}

/// Each set has a record: the number of its first block, and below that three bits for each pair of
/// neighbouring cells, with the number of their region. If both are free they share it.
class BlockIndex {
 public:
  /// Up to this many cells a set is its record's row. Beyond, that is looked up in two halves.
  static constexpr int direct_cells = 16;
  static constexpr int low_bits = 13;
  static constexpr int high_bits = 12;
  static constexpr int block_shift = 40;

  BlockIndex(const CellSets& sets, const std::vector<int>& sizes, MemoryAccount& memory,
             const Budget& budget);

  [[nodiscard]] std::uint32_t block(std::uint32_t tiles, int blank_cell) const {
    const std::uint64_t record = records_[row_of(tiles)];
    return static_cast<std::uint32_t>((record >> block_shift) +
                                      (record >> region_shifts_[blank_cell] & 7));
  }
  [[nodiscard]] std::uint32_t block_count(int size) const { return block_counts_.at(size); }

  [[nodiscard]] bool direct() const { return low_rows_.empty(); }
  [[nodiscard]] const std::uint64_t* records() const { return records_.data(); }
  /// It goes by cell.
  [[nodiscard]] const std::uint8_t* region_shifts() const { return region_shifts_.data(); }
  [[nodiscard]] const std::uint32_t* low_rows() const { return low_rows_.data(); }
  /// It goes by the set's size, and then its high bits.
  [[nodiscard]] const std::uint32_t* high_rows() const { return high_rows_.data(); }

 private:
  [[nodiscard]] std::size_t row_of(std::uint32_t tiles) const {
    if (direct()) return tiles;
    const std::uint32_t high = std::popcount(tiles) << high_bits | tiles >> low_bits;
    return high_rows_[high] + low_rows_[tiles % (1U << low_bits)];
  }
  void add_sets(const CellSets& sets, int size, const Budget& budget);

  Buffer<std::uint64_t> records_;
  std::array<std::uint8_t, 32> region_shifts_{};
  std::vector<std::uint32_t> low_rows_;
  std::vector<std::uint32_t> high_rows_;
  std::array<std::uint32_t, 9> block_counts_{};
};

}  // namespace puzzlesolve::lloyd
