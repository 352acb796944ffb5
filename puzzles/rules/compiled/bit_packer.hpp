// Packs a state into words, eight positions at a time, with the bits that their largest domain
// needs.
#pragma once

#include <algorithm>
#include <bit>
#include <utility>

#include "puzzles/rules/compiled/byte_state.hpp"

namespace puzzlesolve::rules {

class BitPacker {
 public:
  /// The last word's top bit is set if it `is_marked`.
  BitPacker(const std::vector<int>& sizes, bool is_marked)
      : positions_(static_cast<int>(sizes.size())), mark_(is_marked ? std::uint64_t{1} << 63 : 0) {
    int offset = 0;
    for (int first = 0; first < positions_; first += 8) {
      const int count = std::min(8, positions_ - first);
      const int largest = *std::max_element(sizes.begin() + first, sizes.begin() + first + count);
      const auto bits =
          static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(largest - 1, 1))));
      groups_.push_back({bits, offset / 64, offset % 64, offset % 64 + count * bits > 64,
                         low_bits(count * bits)});
      offset += count * bits;
    }
    words_ = (offset + (is_marked ? 64 : 63)) / 64;
  }

  [[nodiscard]] std::size_t words() const { return words_; }

  void pack(const ByteState& state, std::uint64_t* words) const {
    const std::uint8_t* bytes = state.bytes();
    std::uint64_t word = 0;
    int index = 0;
    for (const Group& group : groups_) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, bytes, sizeof eight);
      bytes += sizeof eight;
      // Each step closes the gaps between neighbours, and so joins them in pairs.
      eight = (eight & 0x00FF00FF00FF00FF) | (eight & 0xFF00FF00FF00FF00) >> (8 - group.bits);
      eight = (eight & 0x0000FFFF0000FFFF) | (eight & 0xFFFF0000FFFF0000) >> (16 - 2 * group.bits);
      eight = (eight & 0xFFFFFFFF) | eight >> 32 << 4 * group.bits;
      if (group.word != index) words[index++] = std::exchange(word, 0);
      word |= eight << group.shift;
      if (group.spills) words[index++] = std::exchange(word, eight >> (64 - group.shift));
    }
    if (index + 1 < static_cast<int>(words_)) words[index++] = std::exchange(word, 0);
    words[index] = word | mark_;
  }

  [[nodiscard]] ByteState unpack(const std::uint64_t* words) const {
    ByteState state(positions_);
    std::uint8_t* bytes = state.bytes();
    for (const Group& group : groups_) {
      std::uint64_t eight = words[group.word] >> group.shift;
      if (group.spills) eight |= words[group.word + 1] << (64 - group.shift);
      eight &= group.mask;
      const std::uint64_t pairs = low_bits(2 * group.bits) * 0x0000000100000001;
      const std::uint64_t singles = low_bits(group.bits) * 0x0001000100010001;
      eight = (eight & low_bits(4 * group.bits)) | eight >> 4 * group.bits << 32;
      eight = (eight & pairs) | (eight >> 2 * group.bits & pairs) << 16;
      eight = (eight & singles) | (eight >> group.bits & singles) << 8;
      std::memcpy(bytes, &eight, sizeof eight);
      bytes += sizeof eight;
    }
    return state;
  }

 private:
  struct Group {
    int bits;  ///< of each value
    int word;
    int shift;
    bool spills;  ///< into the next word
    std::uint64_t mask;
  };

  static std::uint64_t low_bits(int count) { return ~std::uint64_t{0} >> (64 - count); }

  int positions_;
  std::uint64_t mark_;
  std::vector<Group> groups_;
  std::size_t words_;
};

}  // namespace puzzlesolve::rules
