// Sets of packed states that are cut into parts by their hash. Equal states fall into the same
// part, so a part can be rid of duplicates on its own, by any thread, in a table that fits the
// cache.
#pragma once

#include <array>
#include <bit>
#include <mutex>
#include <span>
#include <vector>

#include "puzzlesolve/detail/storage/packing.hpp"

namespace puzzlesolve::detail {

inline constexpr int part_bits = 8;
inline constexpr std::size_t part_count = std::size_t{1} << part_bits;
constexpr std::size_t part_of(std::uint64_t hash) { return hash >> (64 - part_bits); }

/// This is memory for threads to share: lasting pieces of any size, and blocks that are used again.
class WordPool {
 public:
  WordPool(MemoryAccount& memory, std::size_t words_per_state)
      : memory_(memory), block_words_(states_per_block * words_per_state) {}

  [[nodiscard]] std::size_t block_words() const { return block_words_; }

  Key* take(std::size_t words) {
    const std::lock_guard lock(mutex_);
    return cut_off(words);
  }

  Key* take_block() {
    const std::lock_guard lock(mutex_);
    if (free_blocks_.empty()) return cut_off(block_words_);
    Key* const block = free_blocks_.back();
    free_blocks_.pop_back();
    return block;
  }

  void give_back(std::vector<Key*>& blocks) {
    const std::lock_guard lock(mutex_);
    free_blocks_.insert(free_blocks_.end(), blocks.begin(), blocks.end());
    blocks.clear();
  }

 private:
  static constexpr std::size_t states_per_block = 512;

  Key* cut_off(std::size_t words) {
    if (rest_.size() < words) {
      constexpr std::size_t least_words = 1 << 18;
      const std::size_t wanted =
          std::min<std::uint64_t>(total_words_, memory_.available() / sizeof(Key)) / 16;
      const Buffer<Key>& chunk =
          chunks_.emplace_back(memory_, (std::max(words, wanted) / least_words + 1) * least_words);
      rest_ = {chunk.data(), chunk.size()};
      total_words_ += chunk.size();
    }
    Key* const piece = rest_.data();
    rest_ = rest_.subspan(words);
    return piece;
  }

  MemoryAccount& memory_;
  std::size_t block_words_;
  std::mutex mutex_;
  std::vector<Buffer<Key>> chunks_;
  std::span<Key> rest_;
  std::size_t total_words_ = 0;
  std::vector<Key*> free_blocks_;
};

/// These are the states that one thread has generated, duplicates and all.
class PartedList {
 public:
  explicit PartedList(WordPool& pool) : pool_(pool) {}

  /// It gives room for one more state of so many words.
  Key* append(std::size_t part, std::size_t words) {
    Cursor& cursor = cursors_[part];
    if (cursor.next == cursor.end) [[unlikely]]
      add_block(part);
    cursor.next += words;
    return cursor.next - words;
  }

  [[nodiscard]] std::size_t words_in(std::size_t part) const {
    return blocks_[part].size() * pool_.block_words() -
           static_cast<std::size_t>(cursors_[part].end - cursors_[part].next);
  }

  /// It calls `visit(words)` for each of the part's blocks, and frees them.
  template <class Visit>
  void drain(std::size_t part, Visit&& visit) {
    if (blocks_[part].empty()) return;
    for (const Key* const block : blocks_[part])
      visit(std::span(block, block == blocks_[part].back() ? cursors_[part].next
                                                           : block + pool_.block_words()));
    pool_.give_back(blocks_[part]);
    cursors_[part] = {};
  }

 private:
  struct Cursor {
    Key* next = nullptr;
    Key* end = nullptr;
  };

  [[gnu::noinline]] void add_block(std::size_t part) {
    Key* const block = blocks_[part].emplace_back(pool_.take_block());
    cursors_[part] = {block, block + pool_.block_words()};
  }

  WordPool& pool_;
  std::array<Cursor, part_count> cursors_{};
  std::array<std::vector<Key*>, part_count> blocks_;
};

/// These are the distinct states of one part, in the order in which they came.
template <class Space>
class DistinctStates {
 public:
  DistinctStates(const Space& space, MemoryAccount& memory)
      : packing_(space), states_(memory), slots_(memory) {}

  /// It makes it empty, with room for states of so many words in all.
  void reset(std::size_t words) {
    const std::size_t states = words / packing_.words();
    if (words >= std::size_t{1} << 31) throw std::bad_alloc();
    states_.resize(words + packing_.words());
    slots_.resize(std::bit_ceil(4 * states + 2));
    std::fill(slots_.begin(), slots_.end(), 0);
    end_ = packing_.words();
  }

  void add(std::span<const Key> packed) {
    const std::size_t words = packing_.words();
    const std::size_t mask = slots_.size() - 1;
    const int shift = 64 - part_bits - std::countr_zero(slots_.size());
    std::uint32_t* const slots = slots_.data();
    Key* const states = states_.data();
    std::size_t end = end_;
    for (const Key* state = packed.data(); state != packed.data() + packed.size(); state += words) {
      // An empty slot points to the first place, which holds the state itself. So one test ends the
      // probe for a new state and a duplicate alike, and no branch has to guess which it is.
      packing_.copy(state, states);
      std::size_t slot = packing_.hash(state) >> shift & mask;
      while (!packing_.equal(states + slots[slot], state)) slot = (slot + 1) & mask;
      const std::size_t is_new = slots[slot] == 0 ? ~std::size_t{0} : 0;
      packing_.copy(state, states + end);
      slots[slot] |= static_cast<std::uint32_t>(end & is_new);
      end += words & is_new;
    }
    end_ = end;
  }

  [[nodiscard]] std::span<const Key> packed() const {
    return {states_.data() + packing_.words(), states_.data() + end_};
  }

 private:
  Packing<Space> packing_;
  Buffer<Key> states_;
  Buffer<std::uint32_t> slots_;  ///< where a state's words begin
  std::size_t end_ = 0;
};

}  // namespace puzzlesolve::detail
