#include "puzzles/lloyd/tables/block_index.hpp"

#include <stdexcept>

namespace puzzlesolve::lloyd {

BlockIndex::BlockIndex(const CellSets& sets, const std::vector<int>& sizes, MemoryAccount& memory,
                       const Budget& budget)
    : records_(memory) {
  // The pairs lie along a walk that snakes through the rows.
  const Shape shape = sets.shape();
  for (int step = 0; step < shape.cells(); ++step) {
    const int row = shape.row(step);
    const int column = row % 2 == 0 ? shape.column(step) : shape.width - 1 - shape.column(step);
    region_shifts_[shape.cell(row, column)] = static_cast<std::uint8_t>(step / 2 * 3);
  }
  if (shape.cells() <= direct_cells) {
    records_.resize(std::size_t{1} << shape.cells());
  } else {
    std::array<std::uint32_t, low_bits + 1> earlier{};
    for (std::uint32_t low = 0; low < 1U << low_bits; ++low) {
      low_rows_.push_back(earlier[std::popcount(low)]++);
    }
    high_rows_.resize(block_counts_.size() << high_bits);
  }
  for (const int size : sizes) {
    if (block_count(size) == 0) add_sets(sets, size, budget);
  }
}

void BlockIndex::add_sets(const CellSets& sets, int size, const Budget& budget) {
  std::uint32_t& blocks = block_counts_.at(size);
  std::uint32_t current = 0;
  std::uint64_t region_number = 0;
  std::uint64_t* record = nullptr;
  sets.for_each_block(size, budget, [&](std::uint32_t tiles, std::uint32_t region) {
    if (tiles != std::exchange(current, tiles)) {
      if (!direct() && low_rows_[tiles % (1U << low_bits)] == 0) {
        high_rows_[size << high_bits | tiles >> low_bits] =
            static_cast<std::uint32_t>(records_.size());
      }
      record = direct() ? &records_[tiles] : records_.extend(1);
      *record = std::uint64_t{blocks} << block_shift;
      region_number = 0;
    }
    if (region_number >= 8 || ++blocks >= 1U << 20) {
      throw std::logic_error("the pattern has too many regions for a record");
    }
    for (; region != 0 && region_number != 0; region &= region - 1)
      *record |= region_number << region_shifts_[std::countr_zero(region)];
    ++region_number;
  });
}

}  // namespace puzzlesolve::lloyd
