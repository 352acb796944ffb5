#include "puzzles/lloyd/tables/multi_tile_table.hpp"

#include <bit>
#include <cstring>
#include <map>

#include "puzzles/lloyd/space/order_rank.hpp"
#include "puzzlesolve/detail/compiler.hpp"

namespace puzzlesolve::lloyd {
namespace {

std::uint32_t goal_kinds(const Partition& partition) {
  std::uint32_t cells = 0;
  for (int cell = 0; cell < partition.shape.cells(); ++cell) {
    if (partition.layout[cell] != '.')
      cells |= static_cast<std::uint32_t>(partition.layout[cell] - 'a') << 2 * cell;
  }
  return cells;
}

/// It gives how often each kind but the first occurs, a byte each.
int counts_in(std::uint32_t kinds) {
  int counts = 0;
  for (; kinds != 0; kinds >>= 2) counts += (1 << 8 * (kinds & 3)) >> 8;
  return counts;
}

}  // namespace

std::vector<MultiTileView> multi_tile_views(Shape shape, int goal_blank_cell) {
  const Orientation orientation = orient(shape, goal_blank_cell);
  const Shape upright = orientation.shape;
  const std::vector<int>& cells = orientation.views[0];
  const bool is_transposed = std::abs(cells[1] - cells[0]) != 1;
  const auto view = [&](Shape seen, std::vector<int> table_cell, bool turned, auto&& kind_of) {
    std::string layout;
    for (int cell = 0; cell < seen.cells(); ++cell)
      layout += cell == table_cell[goal_blank_cell] ? '.' : static_cast<char>('a' + kind_of(cell));
    return MultiTileView{{seen, std::move(layout), 0, true}, std::move(table_cell), turned};
  };
  const auto slice = [&](int cell) { return 4 * cell / shape.cells(); };
  const auto quarter = [&](int cell) {
    return 2 * upright.row(cell) / upright.height * 2 + 2 * upright.column(cell) / upright.width;
  };
  std::vector<int> turned = cells;
  for (int& cell : turned) cell = upright.column(cell) * upright.height + upright.row(cell);
  return {view(upright, cells, is_transposed, quarter), view(upright, cells, is_transposed, slice),
          view({upright.height, upright.width}, turned, !is_transposed, slice)};
}

MultiTileTable::MultiTileTable(Partition partition, MemoryAccount& memory, const Budget& /*budget*/)
    : StoredTable(memory),
      partition_(std::move(partition)),
      lengths_{partition_.shape.width, partition_.shape.height},
      lines_(lengths_[0] + lengths_[1]),
      lows_(1) {
  const int cells = partition_.shape.cells();
  for (const int axis : {0, 1}) {
    for (int cell = 0; cell < cells; ++cell) {
      const int turned = cell % lengths_[axis] * lengths_[1 - axis] + cell / lengths_[axis];
      for (std::uint32_t byte = 0; byte < 256; ++byte)
        transposed_[axis][cell / 4][byte] |= (byte >> cell % 4 * 2 & 3) << 2 * turned;
    }
  }
  const int bits = 2 * (cells - 1);
  std::map<int, std::uint16_t> groups;
  for (std::uint16_t low = 0; low < 1 << std::min(bits, low_bits); ++low) {
    const auto [group, is_new] = groups.try_emplace(counts_in(low), lows_.size());
    if (is_new) lows_.emplace_back();
    low_ranks_.push_back(static_cast<std::uint16_t>(lows_[group->second].size()));
    lows_[group->second].push_back(low);
  }
  const int all = counts_in(goal_kinds(partition_));
  std::size_t sequences = 0;
  for (std::uint32_t high = 0; high < 1U << std::max(bits - low_bits, 0); ++high) {
    const auto group = groups.find(all - counts_in(high));
    lows_for_.push_back(group == groups.end() ? 0 : group->second);
    first_ranks_.push_back(static_cast<std::uint32_t>(sequences));
    sequences += lows_[lows_for_.back()].size();
  }
  entry_words_ = (sequences * lines_ + 7) / 8;
}

std::uint64_t MultiTileTable::estimate_bytes(const Partition& partition) {
  std::uint64_t sequences = factorial(partition.shape.cells() - 1);
  for (const std::uint32_t kind : partition.patterns()) sequences /= factorial(std::popcount(kind));
  return sequences * (partition.shape.width + partition.shape.height);
}

void MultiTileTable::build(unsigned threads, Budget& budget, MemoryAccount& /*memory*/) {
  constexpr std::size_t highs_in_a_chunk = 128;
  auto* const distances = reinterpret_cast<std::uint8_t*>(allocate_entries());
  for (const int axis : {0, 1})
    distances[index_of(line_through(goal_kinds(partition_), partition_.blank_cell(), axis))] = 1;
  std::atomic<std::uint64_t> expanded = 0;
  std::uint64_t before = 0;
  std::uint8_t depth = 1;
  do {
    before = expanded;
    parallel_for((first_ranks_.size() - 1) / highs_in_a_chunk + 1, threads, [&](std::size_t chunk) {
      std::uint64_t count = 0;
      for (std::size_t high = chunk * highs_in_a_chunk;
           high < std::min((chunk + 1) * highs_in_a_chunk, first_ranks_.size()); ++high)
        count += expand(distances, static_cast<std::uint32_t>(high), depth);
      const std::uint64_t total = expanded += count;
      budget.check();
      budget.report({.activity = "building tables",
                     .nodes = total,
                     .share = static_cast<double>(total) / static_cast<double>(entry_bytes())});
    });
    ++depth;
  } while (expanded > before);
}

/// It takes the entries at `depth` among the sequences with these high bits, and returns their
/// number. Their neighbours are gathered first, so that the cache misses overlap.
std::uint64_t MultiTileTable::expand(std::uint8_t* distances, std::uint32_t high,
                                     std::uint8_t depth) const {
  const std::vector<std::uint16_t>& lows = lows_[lows_for_[high]];
  const std::size_t first = first_ranks_[high] * lines_;
  const std::size_t last = first + lows.size() * lines_;
  std::array<std::uint8_t*, 72> neighbours;
  std::size_t waiting = 0;
  const auto mark = [&] {
    for (std::uint8_t* const entry : std::span(neighbours).first(std::exchange(waiting, 0))) {
      const detail::AtomicRef<std::uint8_t> known(*entry);
      if (known.load(std::memory_order_relaxed) == 0)
        known.store(static_cast<std::uint8_t>(depth + 1), std::memory_order_relaxed);
    }
  };
  std::uint64_t count = 0;
  constexpr std::uint64_t ones = 0x0101'0101'0101'0101;
  for (std::size_t word = first / 8; word * 8 < last; ++word) {
    // Entries are below 128, so only one that equals the depth borrows its top bit here.
    const std::uint64_t differences =
        detail::AtomicRef<std::uint64_t>(reinterpret_cast<std::uint64_t*>(distances)[word])
            .load(std::memory_order_relaxed) ^
        depth * ones;
    for (std::uint64_t due = ~((differences | 128 * ones) - ones) & 128 * ones; due != 0;
         due &= due - 1) {
      const std::size_t index = word * 8 + std::countr_zero(due) / 8;
      if (index < first || index >= last) continue;
      ++count;
      const std::uint32_t rank =
          static_cast<std::uint32_t>(index - first) / static_cast<std::uint32_t>(lines_);
      const auto slot = static_cast<int>(index - first - rank * lines_);
      const int axis = slot < lengths_[1] ? 0 : 1;
      const Line line{high << low_bits | lows[rank], axis, slot - axis * lengths_[1]};
      for (int place = 0; place < lengths_[axis]; ++place)
        detail::prefetch(neighbours[waiting++] = distances + index_of(crossing(line, place)));
      if (waiting >= 64) mark();
    }
  }
  mark();
  return count;
}

}  // namespace puzzlesolve::lloyd
