// Seeded random numbers that are the same on every platform, which the standard distributions and
// std::shuffle are not. The generator is SplitMix64 (Steele, Lea and Flood).
#pragma once

#include <cstdint>
#include <utility>

namespace puzzlesolve {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t word = state_ += 0x9E3779B97F4A7C15;
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9;
    word = (word ^ (word >> 27)) * 0x94D049BB133111EB;
    return word ^ (word >> 31);
  }

  /// It draws uniformly from [0, bound).
  std::uint64_t below(std::uint64_t bound) {
    const std::uint64_t biased = -bound % bound;
    for (;;) {
      if (const std::uint64_t word = next(); word >= biased) return word % bound;
    }
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t count = items.size(); count > 1; --count) {
      std::swap(items[count - 1], items[below(count)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace puzzlesolve
