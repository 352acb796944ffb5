// A distance table for the multi-tile metric, on up to 16 cells. A move shifts tiles of several
// patterns at once, so no tables add up. Instead all tiles stay, and fall into four kinds.
//
// A move along a row can put the blank anywhere in it, and leaves the tiles' order as it is. So an
// entry stands for a whole line of boards: the fewest moves, of which the first is along that line.
#pragma once

#include "puzzles/lloyd/tables/partition.hpp"

namespace puzzlesolve::lloyd {

inline constexpr int max_multi_tile_cells = 16;

/// This is one way to lay a board over a table.
struct MultiTileView {
  Partition partition;
  std::vector<int> table_cell;  ///< by the board's cell
  bool is_transposed;
};

/// The views sort the tiles into kinds by rows, by columns and by quarters. On a square board the
/// first two may share a table.
std::vector<MultiTileView> multi_tile_views(Shape shape, int goal_blank_cell);

class MultiTileTable : public StoredTable {
 public:
  /// These are the boards that differ only in where the blank stands in one row (axis 0) or column
  /// (axis 1).
  struct Line {
    std::uint32_t kinds;  ///< of the tiles, two bits each, read along that axis
    int axis;
    int number;
  };

  MultiTileTable(Partition partition, MemoryAccount& memory, const Budget& budget);
  static std::uint64_t estimate_bytes(const Partition& partition);
  void build(unsigned threads, Budget& budget, MemoryAccount& memory) override;

  /// `cells` has the kind on each cell, row by row, and anything on the blank's.
  [[nodiscard]] Line line_through(std::uint32_t cells, int blank_cell, int axis) const {
    const Shape shape = partition_.shape;
    const Line row{without(cells, blank_cell), 0, shape.row(blank_cell)};
    return axis == 0 ? row : crossing(row, shape.column(blank_cell));
  }

  /// It gives the line across this one, when the blank stands at `place` in it.
  [[nodiscard]] Line crossing(Line line, int place) const {
    const int cell = line.number * lengths_[line.axis] + place;
    const std::uint32_t before = (1U << 2 * cell) - 1;
    const std::uint32_t cells = (line.kinds & before) | (line.kinds & ~before) << 2;
    const auto& turn = transposed_[line.axis];
    const std::uint32_t turned = turn[0][cells & 255] | turn[1][cells >> 8 & 255] |
                                 turn[2][cells >> 16 & 255] | turn[3][cells >> 24];
    return {without(turned, place * lengths_[1 - line.axis] + line.number), 1 - line.axis, place};
  }

  [[nodiscard]] const std::uint8_t& entry(Line line) const {
    return reinterpret_cast<const std::uint8_t*>(entries())[index_of(line)];
  }

 private:
  static constexpr int low_bits = 14;

  static std::uint32_t without(std::uint32_t cells, int cell) {
    const std::uint32_t before = (1U << 2 * cell) - 1;
    return (cells & before) | (cells >> 2 & ~before);
  }

  [[nodiscard]] std::size_t index_of(Line line) const {
    const std::size_t rank =
        first_ranks_[line.kinds >> low_bits] + low_ranks_[line.kinds % (1U << low_bits)];
    return rank * lines_ + line.axis * lengths_[1] + line.number;
  }

  std::uint64_t expand(std::uint8_t* distances, std::uint32_t high, std::uint8_t depth) const;

  Partition partition_;
  std::array<int, 2> lengths_;  ///< of a row, and of a column
  std::size_t lines_;           ///< rows and columns
  std::array<std::array<std::array<std::uint32_t, 256>, 4>, 2> transposed_{};
  /// A sequence's rank is that of the first with its high bits, plus the place of its low bits
  /// among those with the same kinds.
  std::vector<std::uint32_t> first_ranks_;
  std::vector<std::uint16_t> low_ranks_;
  std::vector<std::vector<std::uint16_t>> lows_;  ///< by their counts of each kind
  std::vector<std::uint16_t> lows_for_;           ///< by the high bits
};

}  // namespace puzzlesolve::lloyd
