// A*'s open list. Nodes of equal f, h and g share a bucket, so a node stores none of the three,
// and a push is an append. The lowest f comes first, then the lowest h, then the newest node.
#pragma once

#include <compare>
#include <map>

#include "puzzlesolve/detail/reached.hpp"

namespace puzzlesolve::detail {

struct Priority {
  Cost f;
  Cost h;
  Cost g;
  Cost estimate;  ///< h as the heuristic encodes it

  friend auto operator<=>(const Priority&, const Priority&) = default;
};

class BucketQueue {
 public:
  explicit BucketQueue(MemoryBudget& budget) : blocks_(budget, 1), bucket_charge_(budget) {}

  [[nodiscard]] bool empty() const { return buckets_.empty(); }
  [[nodiscard]] const Priority& best() const { return buckets_.begin()->first; }

  [[gnu::always_inline]] void push(const Priority& priority, Arrival arrival) {
    Bucket& bucket = bucket_for(priority);
    if (bucket.filled == block_size) [[unlikely]]
      add_block(bucket);
    blocks_[bucket.top].arrivals[bucket.filled++] = arrival;
  }

  Arrival pop() {
    Bucket& bucket = buckets_.begin()->second;
    const Arrival arrival = blocks_[bucket.top].arrivals[--bucket.filled];
    if (bucket.filled == 0) [[unlikely]]
      drop_block(bucket);
    return arrival;
  }

 private:
  static constexpr std::uint32_t block_size = 63;
  static constexpr std::uint32_t no_block = 0;
  static constexpr std::size_t map_node_bytes = 96;

  struct Block {
    std::array<Arrival, block_size> arrivals;
    std::uint32_t below;
  };
  /// A stack of blocks.
  struct Bucket {
    std::uint32_t top = no_block;
    std::uint32_t filled = block_size;
  };
  struct Shortcut {
    Cost g;
    Cost estimate;
    Bucket* bucket;
  };

  Shortcut& shortcut_for(const Priority& priority) {
    const auto mixed = static_cast<std::uint64_t>(priority.g * 0x10003 + priority.estimate);
    return shortcuts_[(mixed * 0x9E3779B97F4A7C15) >> 56];
  }

  /// The map orders the buckets; a small cache spares nearly every push the walk through it.
  Bucket& bucket_for(const Priority& priority) {
    Shortcut& shortcut = shortcut_for(priority);
    if (shortcut.bucket == nullptr || shortcut.g != priority.g ||
        shortcut.estimate != priority.estimate) [[unlikely]] {
      shortcut = {priority.g, priority.estimate, &find_or_add(priority)};
    }
    return *shortcut.bucket;
  }

  [[gnu::noinline]] Bucket& find_or_add(Priority priority) {
    const std::size_t bytes = (buckets_.size() + 1) * map_node_bytes;
    if (bytes > bucket_charge_.bytes()) bucket_charge_.set(2 * bytes);
    return buckets_[priority];
  }

  [[gnu::noinline]] void add_block(Bucket& bucket) {
    std::uint32_t block = free_;
    if (block == no_block) {
      block = static_cast<std::uint32_t>(blocks_.size());
      blocks_.extend(1);
    } else {
      free_ = blocks_[block].below;
    }
    blocks_[block].below = bucket.top;
    bucket = {block, 0};
  }

  void drop_block(Bucket& bucket) {
    const std::uint32_t block = bucket.top;
    bucket = {std::exchange(blocks_[block].below, free_), block_size};
    free_ = block;
    if (bucket.top != no_block) return;
    shortcut_for(best()).bucket = nullptr;
    buckets_.erase(buckets_.begin());
  }

  Buffer<Block> blocks_;
  std::uint32_t free_ = no_block;
  std::map<Priority, Bucket> buckets_;
  Charge bucket_charge_;
  std::array<Shortcut, 256> shortcuts_{};
};

}  // namespace puzzlesolve::detail
