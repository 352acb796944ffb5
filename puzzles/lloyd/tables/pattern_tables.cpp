#include "puzzles/lloyd/tables/pattern_tables.hpp"

#include <stdexcept>

#include "puzzles/lloyd/space/order_rank.hpp"

namespace puzzlesolve::lloyd {
namespace {

std::vector<int> sizes_of(const Partition& partition) {
  std::vector<int> sizes;
  for (const std::uint32_t home : partition.patterns()) sizes.push_back(std::popcount(home));
  return sizes;
}

}  // namespace

PatternTables::PatternTables(Partition partition, MemoryAccount& memory, const Budget& budget)
    : StoredTable(memory),
      partition_(std::move(partition)),
      sets_(partition_.shape),
      blocks_(sets_, sizes_of(partition_), memory, budget),
      shifts_(memory) {
  for (const std::uint32_t home : partition_.patterns()) {
    const int size = std::popcount(home);
    const auto orders = static_cast<std::uint32_t>(factorial(size));
    Pattern pattern{home, size, orders, (orders + 63) / 64, entry_words_, 0};
    add_shifts(pattern);
    patterns_.push_back(pattern);
    entry_words_ += std::size_t{pattern.block_words} * blocks_.block_count(size);
  }
}

std::uint64_t PatternTables::estimate_bytes(const Partition& partition) {
  const int cells = partition.shape.cells();
  double bytes = 0;
  for (const int size : sizes_of(partition)) {
    double entries = 1;
    for (int tile = 0; tile < size; ++tile) entries *= cells - tile;
    // This is a fit to the counted blocks: crowded and narrow boards fall into more regions.
    const double regions = 1 + 6.0 * size * (size - 1) / cells / (partition.shape.width + 6);
    bytes += entries * std::min(regions, 0.5 * (cells - size + 1)) / 8;
  }
  return static_cast<std::uint64_t>(bytes);
}

void PatternTables::add_shifts(Pattern& pattern) {
  for (const Pattern& other : patterns_) {
    if (other.size != pattern.size) continue;
    pattern.first_shift = other.first_shift;
    return;
  }
  pattern.first_shift = shifts_.size();
  shifts_.resize(shifts_.size() + std::size_t{pattern.orders} * max_pattern_size * pattern.size);
  for (int place = 0; place + 1 < pattern.size; ++place) {
    std::uint16_t* const swaps = shift_row(pattern, place, place + 1);
    for (std::uint32_t order = 0; order < pattern.orders; ++order) {
      swaps[order] =
          static_cast<std::uint16_t>(shifted_rank(order, pattern.size, place, place + 1));
    }
    std::copy_n(swaps, pattern.orders, shift_row(pattern, place + 1, place));
  }
  // A longer shift is a shorter one and then a swap. No tile passes a whole row of others.
  for (int length = 2; length < partition_.shape.width; ++length) {
    for (int low = 0; low + length < pattern.size; ++low) {
      const std::uint16_t* const shorter = shift_row(pattern, low, low + length - 1);
      const std::uint16_t* const swaps = shift_row(pattern, low + length - 1, low + length);
      std::uint16_t* const forth = shift_row(pattern, low, low + length);
      std::uint16_t* const back = shift_row(pattern, low + length, low);
      for (std::uint32_t order = 0; order < pattern.orders; ++order) {
        forth[order] = swaps[shorter[order]];
        back[forth[order]] = static_cast<std::uint16_t>(order);
      }
    }
  }
}

int PatternTables::distance(const Pattern& pattern, Placement at) const {
  for (int moves = 0;; ++moves) {
    const std::uint32_t region = sets_.region(at.tiles, at.blank_cell);
    if (at.tiles == pattern.home && at.order == 0 && (region >> partition_.blank_cell() & 1) != 0) {
      return moves;
    }
    const unsigned lower = (residue(pattern, at) + 3) % 4;
    std::optional<Placement> downhill;
    for_each_slide(at.tiles, region, [&](int from, int to) {
      if (downhill) return;
      const Placement next = moved(pattern, at, from, to);
      if (residue(pattern, next) == lower) downhill = next;
    });
    if (!downhill) throw std::logic_error("a pattern table has no way down from this board");
    at = *downhill;
  }
}

}  // namespace puzzlesolve::lloyd
