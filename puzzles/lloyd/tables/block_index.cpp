#include "puzzles/lloyd/tables/block_index.hpp"

#include <stdexcept>

namespace puzzlesolve::lloyd {

BlockIndex::BlockIndex(const CellSets& sets, const std::vector<int>& sizes, MemoryAccount& memory,
                       const Budget& budget)
    : records_(memory) {
  if (sets.shape().cells() <= direct_cells) {
    records_.resize(std::size_t{4} << sets.shape().cells());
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
  std::uint32_t region_number = 0;
  std::uint32_t* row = nullptr;
  sets.for_each_block(size, budget, [&](std::uint32_t tiles, std::uint32_t region) {
    if (tiles != std::exchange(current, tiles)) {
      if (!direct() && low_rows_[tiles % (1U << low_bits)] == 0) {
        high_rows_[size << high_bits | tiles >> low_bits] =
            static_cast<std::uint32_t>(records_.size() / 8);
      }
      row = direct() ? &records_[first_record(tiles)] : records_.extend(8);
      std::fill_n(row, direct() ? 4 : 8, blocks << 12);
      region_number = 0;
    }
    if (region_number >= 8 || ++blocks >= 1U << 20) {
      throw std::logic_error("the pattern has too many regions for a record");
    }
    for (; region != 0 && region_number != 0; region &= region - 1) {
      const int cell = std::countr_zero(region);
      row[cell / 4] |= region_number << (cell % 4 * 3);
    }
    ++region_number;
  });
}

}  // namespace puzzlesolve::lloyd
