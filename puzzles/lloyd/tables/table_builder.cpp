// Fills pattern tables by breadth-first search from the goal, a whole block at a time.
#include <span>

#include "puzzles/lloyd/tables/pattern_tables.hpp"
#include "puzzlesolve/detail/compiler.hpp"
#include "support/budget.hpp"

namespace puzzlesolve::lloyd {
namespace {

struct BuildProgress {
  Budget& budget;
  double entries;
  std::atomic<std::uint64_t> found = 0;

  void add(std::uint64_t count) {
    const std::uint64_t total = found += count;
    budget.check();
    budget.report({.activity = "building tables",
                   .nodes = total,
                   .share = static_cast<double>(total) / entries});
  }
};

/// A layer of the search is a bit set for each block. A slide that keeps the tiles' order ORs one
/// block into another, and any other slide permutes the bits on the way. It slides change the
/// parity of the cells, so one layer only reads blocks that it does not write.
class PatternSweep {
 public:
  PatternSweep(const PatternTables& tables, const PatternTables::Pattern& pattern,
               std::uint64_t* entries, unsigned threads, MemoryAccount& memory,
               const Budget& budget)
      : tables_(tables),
        pattern_(pattern),
        threads_(threads),
        words_(pattern.block_words),
        blocks_(memory),
        arriving_(memory, words_ * tables.blocks().block_count(pattern.size)),
        seen_(memory, arriving_.size()),
        entries_(entries + pattern.first_word) {
    tables.sets().for_each_block(pattern.size, budget,
                                 [&](std::uint32_t tiles, std::uint32_t region) {
                                   blocks_.push_back({tiles, region, never, false});
                                 });
  }

  void run(BuildProgress& progress) {
    const std::size_t goal =
        tables_.blocks().block(pattern_.home, tables_.partition().blank_cell());
    arriving_[goal * words_] = 1;
    blocks_[goal].due = 0;
    const std::size_t chunk = std::max<std::size_t>(chunk_words / words_, 1);
    for (bool growing = true; growing; ++depth_) {
      std::atomic<bool> found_any = false;
      parallel_for((blocks_.size() + chunk - 1) / chunk, threads_, [&](std::size_t index) {
        const std::uint64_t found =
            expand_blocks(index * chunk, std::min(blocks_.size(), (index + 1) * chunk));
        if (found > 0) found_any = true;
        progress.add(found);
      });
      growing = found_any;
    }
  }

 private:
  static constexpr std::size_t chunk_words = 1 << 16;
  static constexpr std::uint16_t never = UINT16_MAX;

  struct Block {
    std::uint32_t tiles;
    std::uint32_t region;
    std::uint16_t due;  ///< the last depth for which something arrived
    bool locked;
  };
  /// This is one block's part of the layer, both as bits and as a list.
  struct Layer {
    std::vector<std::uint64_t> bits;
    std::vector<std::uint16_t> orders;
    std::size_t count = 0;
  };

  std::uint64_t expand_blocks(std::size_t begin, std::size_t end) {
    Layer layer{std::vector<std::uint64_t>(words_), std::vector<std::uint16_t>(words_ * 64 + 4)};
    std::uint64_t found = 0;
    for (std::size_t index = begin; index < end; ++index) {
      Block& block = blocks_[index];
      if (detail::AtomicRef<std::uint16_t>(block.due).load(std::memory_order_relaxed) != depth_)
        continue;
      adopt_arrivals(index * words_, layer);
      if (layer.count == 0) continue;
      found += layer.count;
      tables_.for_each_slide(block.tiles, block.region,
                             [&](int from, int to) { send(layer, block.tiles, from, to); });
    }
    return found;
  }

  void adopt_arrivals(std::size_t first, Layer& layer) {
    std::uint16_t* listed = layer.orders.data();
    const bool entry_bit = (depth_ & 2) != 0;
    std::uint64_t* const arriving = &arriving_[first];
    std::uint64_t* const seen = &seen_[first];
    for (std::size_t word = 0, words = words_; word < words; ++word) {
      const std::uint64_t fresh = std::exchange(arriving[word], 0) & ~seen[word];
      layer.bits[word] = fresh;
      if (fresh == 0) continue;
      seen[word] |= fresh;
      if (entry_bit) entries_[first + word] |= fresh;
      listed = list_bits(fresh, word * 64, listed);
    }
    layer.count = static_cast<std::size_t>(listed - layer.orders.data());
  }

  /// It writes four at a time, past the end if need be, which spares most of the loop's branches.
  static std::uint16_t* list_bits(std::uint64_t bits, std::size_t first, std::uint16_t* listed) {
    while (bits != 0) {
      for (int turn = 0; turn < 4; ++turn) {
        *listed = static_cast<std::uint16_t>(first + std::countr_zero(bits | 1ULL << 63));
        listed += bits != 0 ? 1 : 0;
        bits &= bits - 1;
      }
    }
    return listed;
  }

  void send(const Layer& layer, std::uint32_t tiles, int from, int to) {
    const std::uint32_t moved = tiles ^ 1U << from ^ 1U << to;
    const std::size_t index = tables_.blocks().block(moved, from);
    const std::uint16_t* const shift =
        tables_.shifts(pattern_, place_among(tiles, from), place_among(moved, to));
    std::uint64_t* const arriving = &arriving_[index * words_];
    Block& block = blocks_[index];

    const detail::AtomicRef<bool> is_locked(block.locked);
    while (threads_ > 1 && is_locked.exchange(true, std::memory_order_acquire)) {
      std::this_thread::yield();
    }
    if (shift == nullptr && layer.count > words_ / 8) {
      std::transform(layer.bits.begin(), layer.bits.end(), arriving, arriving, std::bit_or());
    } else {
      for (const std::uint16_t order : std::span(layer.orders.data(), layer.count)) {
        const unsigned shifted = shift == nullptr ? order : shift[order];
        arriving[shifted / 64] |= std::uint64_t{1} << shifted % 64;
      }
    }
    detail::AtomicRef<std::uint16_t>(block.due).store(static_cast<std::uint16_t>(depth_ + 1),
                                                      std::memory_order_relaxed);
    is_locked.store(false, std::memory_order_release);
  }

  const PatternTables& tables_;
  const PatternTables::Pattern& pattern_;
  unsigned threads_;
  std::size_t words_;
  Buffer<Block> blocks_;
  Buffer<std::uint64_t> arriving_;
  Buffer<std::uint64_t> seen_;
  std::uint64_t* entries_;
  std::uint16_t depth_ = 0;
};

}  // namespace

void PatternTables::build(unsigned threads, Budget& budget, MemoryAccount& memory) {
  BuildProgress progress{budget, 0};
  for (const PatternTables::Pattern& pattern : patterns()) {
    progress.entries += 1.0 * pattern.orders * blocks().block_count(pattern.size);
  }
  // A small table's layers are too short to share, so each thread takes a whole pattern.
  constexpr std::size_t small_bytes = 1 << 23;
  const bool by_pattern = entry_bytes() < small_bytes;
  std::uint64_t* const entries = allocate_entries();
  parallel_for(patterns().size(), by_pattern ? threads : 1, [&](std::size_t index) {
    PatternSweep(*this, patterns()[index], entries, by_pattern ? 1 : threads, memory, budget)
        .run(progress);
  });
}

}  // namespace puzzlesolve::lloyd
