// A state as 64-bit words: by the space's own packing, or as its plain bytes.
#pragma once

#include <cstring>
#include <span>
#include <type_traits>

#include "puzzlesolve/detail/space_parts.hpp"
#include "puzzlesolve/detail/storage/key_table.hpp"
#include "puzzlesolve/detail/storage/state_hash.hpp"

namespace puzzlesolve::detail {

/// A class with a hash of its own may have an equality of its own too.
template <class State>
concept ComparesAsBytes = std::has_unique_object_representations_v<State> &&
                          !(std::is_class_v<State> && HasStdHash<State>);

template <class Space>
concept Packs = PacksToWord<Space> || PacksToWords<Space> || ComparesAsBytes<StateOf<Space>>;

template <Packs Space>
class Packing {
 public:
  using State = StateOf<Space>;

  explicit Packing(const Space& space) : space_(space) {}

  [[nodiscard]] std::size_t words() const {
    if constexpr (PacksToWord<Space>) {
      return 1;
    } else if constexpr (PacksToWords<Space>) {
      return space_.packed_words();
    } else {
      return (sizeof(State) + 7) / 8;
    }
  }

  void pack(const State& state, Key* packed) const {
    if constexpr (PacksToWord<Space>) {
      *packed = static_cast<Key>(space_.pack(state));
    } else if constexpr (std::fill_n(packed, words(), 0); PacksToWords<Space>) {
      space_.pack(state, std::span(packed, words()));
    } else {
      std::memcpy(packed, &state, sizeof state);
    }
  }

  [[nodiscard]] State unpack(const Key* packed) const {
    if constexpr (PacksToWord<Space>) {
      return space_.unpack(
          static_cast<decltype(space_.pack(std::declval<const State&>()))>(*packed));
    } else if constexpr (PacksToWords<Space>) {
      return space_.unpack(std::span(packed, words()));
    } else {
      State state;
      std::memcpy(static_cast<void*>(&state), packed, sizeof state);
      return state;
    }
  }

  [[nodiscard]] std::uint64_t hash(const Key* packed) const {
    std::uint64_t hash = 0;
    for (std::size_t word = 0; word < words(); ++word) {
      hash += packed[word];
      hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15;
    }
    return hash;
  }

  // These use loops, since a call of memcmp or memcpy would cost more than a word or two do.
  [[nodiscard]] bool equal(const Key* one, const Key* other) const {
    Key differences = 0;
    for (std::size_t word = 0; word < words(); ++word) differences |= one[word] ^ other[word];
    return differences == 0;
  }
  void copy(const Key* from, Key* to) const {
    for (std::size_t word = 0; word < words(); ++word) to[word] = from[word];
  }

 private:
  const Space& space_;
};

}  // namespace puzzlesolve::detail
