// A flat hash table from 64-bit keys to small values, with linear probing and no deletion.
//
// Slots are in the order of their hashes. So the table can grow in place: working down from the
// top, each entry moves up into space that is already done.
#pragma once

#include <vector>

#include "puzzlesolve/detail/budget.hpp"
#include "puzzlesolve/detail/compiler.hpp"
#include "puzzlesolve/detail/storage/buffer.hpp"

namespace puzzlesolve::detail {

using Key = std::uint64_t;

/// It gives a bijection that spreads every input bit over the high bits.
constexpr std::uint64_t scramble(std::uint64_t word) {
  word = (word ^ (word >> 32)) * 0x9E3779B97F4A7C15;
  return (word ^ (word >> 29)) * 0xBF58476D1CE4E5B9;
}

/// It maps a scrambled word to [0, size), keeping the order.
inline std::size_t scale_to(std::uint64_t word, std::size_t size) {
  return static_cast<std::size_t>(multiply_high(word, size));
}

/// `Value` has a member `mark`, which is zero exactly in an unused slot.
template <class Value>
class KeyTable {
 public:
  explicit KeyTable(Budget& budget) : budget_(&budget), slots_(budget.memory()) {
    slots_.resize(homes_ + overflow);
  }

  [[gnu::always_inline]] void prefetch(Key key) const {
    const auto* const line = reinterpret_cast<const char*>(&slots_[home(key)]);
    detail::prefetch(line);
    detail::prefetch(line + 3 * sizeof(Slot));  // probes often run into the next cache line
  }

  [[nodiscard]] Value* find(Key key) const {
    Slot& slot = probe(key);
    return slot.value.mark == 0 ? nullptr : &slot.value;
  }

  /// It gives the key's value. If its mark is zero the key is new, and the caller must set the
  /// mark.
  Value& claim(Key key) {
    Slot* slot = &probe(key);
    if (slot->value.mark != 0) return slot->value;
    while (size_ >= capacity_ || slot == &slots_.back()) [[unlikely]] {
      grow();
      slot = &probe(key);
    }
    ++size_;
    slot->set_key(key);
    return slot->value;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  /// Probes run into these extra slots instead of wrapping round. The last always stays unused.
  static constexpr std::size_t overflow = 64;

  struct Slot {
    std::uint32_t low;  // in halves, so that a 4-byte value needs no padding
    std::uint32_t high;
    Value value;

    [[nodiscard]] Key key() const { return Key{high} << 32 | low; }
    void set_key(Key key) {
      low = static_cast<std::uint32_t>(key);
      high = static_cast<std::uint32_t>(key >> 32);
    }
  };

  [[nodiscard]] std::size_t home(Key key) const { return scale_to(scramble(key), homes_); }

  [[nodiscard]] Slot& probe(Key key) const {
    Slot* slot = &slots_[home(key)];
    while (slot->value.mark != 0 && slot->key() != key) ++slot;
    return *slot;
  }

  [[gnu::noinline]] void grow() {
    const std::size_t old_slots = slots_.size();
    // Near the memory limit, take a smaller step and leave room for the search's other arrays.
    const std::size_t affordable = budget_->memory().available() / 2 / sizeof(Slot);
    const std::size_t homes = homes_ + std::clamp(affordable, homes_ / 8, homes_);
    slots_.resize(std::max(homes + overflow, old_slots + overflow));
    // Past five eighths full, probes outrun the prefetch. Only a lack of memory is worth that.
    capacity_ = homes / 8 * (affordable >= homes_ ? 5 : 6);
    homes_ = homes;

    std::vector<Slot> postponed;
    for (std::size_t index = old_slots; index-- > 0;) {
      if ((index & 0xFFFF) == 0xFFFF) budget_->check();
      if (slots_[index].value.mark == 0) continue;
      const Slot entry = std::exchange(slots_[index], Slot{});
      if (home(entry.key()) < index || !place(entry)) postponed.push_back(entry);
    }
    for (const Slot& entry : postponed) {
      while (!place(entry)) slots_.resize(slots_.size() + overflow);
    }
  }

  bool place(const Slot& entry) {
    Slot* slot = &slots_[home(entry.key())];
    while (slot->value.mark != 0) ++slot;
    if (slot == &slots_.back()) return false;
    *slot = entry;
    return true;
  }

  Budget* budget_;
  Buffer<Slot> slots_;
  std::size_t homes_ = 256;
  std::size_t capacity_ = 160;
  std::size_t size_ = 0;
};

/// This is the value of a table that is only a set.
struct Present {
  std::uint32_t mark;
};

}  // namespace puzzlesolve::detail
