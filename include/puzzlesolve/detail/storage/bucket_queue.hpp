// The queue behind A*'s open list. Nodes of equal f, h and g share a bucket, so a node stores none
// of the three, and a push is an append.
#pragma once

#include <array>
#include <compare>
#include <map>

#include "puzzlesolve/detail/storage/key_table.hpp"

namespace puzzlesolve::detail {

struct Priority {
  Cost f;
  Cost h;
  Cost g;
  Cost estimate;  ///< h as the heuristic encodes it

  friend auto operator<=>(const Priority&, const Priority&) = default;
};

/// An open node is a way to make it, which takes nine bytes however large its state is.
struct OpenNode {
  static constexpr std::size_t no_move = SIZE_MAX;  ///< The root is its own parent.

  Key parent;
  std::size_t move_index;  ///< in the parent's list of moves
};

class BucketQueue {
 public:
  explicit BucketQueue(MemoryAccount& memory) : blocks_(memory, 1), bucket_reservation_(memory) {}

  [[nodiscard]] bool empty() const { return buckets_.empty(); }
  [[nodiscard]] const Priority& best() const { return buckets_.begin()->first; }

  [[gnu::always_inline]] void push(const Priority& priority, OpenNode node) {
    Bucket& bucket = bucket_for(priority);
    if (node.move_index >= long_index) [[unlikely]] {
      push_entry(bucket, {node.move_index, 0});
      node.move_index = long_index;
    }
    push_entry(bucket, node);
  }

  OpenNode pop() {
    OpenNode node = pop_entry();
    if (node.move_index == long_index) [[unlikely]]
      node.move_index = pop_entry().parent;
    return node;
  }

 private:
  static constexpr std::uint32_t block_size = 113;  // a block is then 1 KiB
  /// It stands for an index that a byte cannot hold, and that is in the entry below.
  static constexpr std::size_t long_index = 255;
  static constexpr std::uint32_t no_block = 0;
  static constexpr std::size_t map_node_bytes = 96;

  struct Block {
    std::array<Key, block_size> parents;
    std::array<std::uint8_t, block_size> move_indexes;
    std::uint32_t below;
  };
  /// This is a stack of blocks.
  struct Bucket {
    std::uint32_t top = no_block;
    std::uint32_t filled = block_size;
  };
  struct Shortcut {
    Cost g;
    Cost estimate;
    Bucket* bucket;
  };

  [[gnu::always_inline]] void push_entry(Bucket& bucket, OpenNode entry) {
    if (bucket.filled == block_size) [[unlikely]]
      add_block(bucket);
    Block& block = blocks_[bucket.top];
    const std::uint32_t place = bucket.filled++;
    block.parents[place] = entry.parent;
    block.move_indexes[place] = static_cast<std::uint8_t>(entry.move_index);
  }

  OpenNode pop_entry() {
    Bucket& bucket = buckets_.begin()->second;
    const Block& block = blocks_[bucket.top];
    const std::uint32_t place = --bucket.filled;
    const OpenNode entry{block.parents[place], block.move_indexes[place]};
    if (place == 0) [[unlikely]]
      drop_block(bucket);
    return entry;
  }

  Shortcut& shortcut_for(const Priority& priority) {
    const auto mixed = static_cast<std::uint64_t>(priority.g) * 0x10003 +
                       static_cast<std::uint64_t>(priority.estimate);
    return shortcuts_[(mixed * 0x9E3779B97F4A7C15) >> 56];
  }

  /// The map orders the buckets; a small cache spares nearly every push the walk through it.
  [[gnu::always_inline]] Bucket& bucket_for(const Priority& priority) {
    Shortcut& shortcut = shortcut_for(priority);
    if (shortcut.bucket == nullptr || shortcut.g != priority.g ||
        shortcut.estimate != priority.estimate) [[unlikely]] {
      shortcut = {priority.g, priority.estimate, &find_or_add(priority)};
    }
    return *shortcut.bucket;
  }

  [[gnu::noinline]] Bucket& find_or_add(Priority priority) {
    const std::size_t bytes = (buckets_.size() + 1) * map_node_bytes;
    if (bytes > bucket_reservation_.bytes()) bucket_reservation_.set(2 * bytes);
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
  MemoryReservation bucket_reservation_;
  std::array<Shortcut, 256> shortcuts_{};
};

}  // namespace puzzlesolve::detail
