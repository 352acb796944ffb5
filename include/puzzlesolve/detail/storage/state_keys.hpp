// Gives every state a 64-bit key, so that queues and tables hold only keys. A state that packs
// into one word is its own key; any other is stored once here, and its key is its number.
#pragma once

#include <unordered_map>

#include "puzzlesolve/detail/space_parts.hpp"
#include "puzzlesolve/detail/storage/state_hash.hpp"

namespace puzzlesolve::detail {

template <class Space>
class SingleWordKeys {
 public:
  SingleWordKeys(const Space& space, Budget& /*budget*/) : space_(space) {}

  Key key(const StateOf<Space>& state) { return static_cast<Key>(space_.pack(state)); }
  std::optional<Key> known_key(const StateOf<Space>& state) { return key(state); }
  [[nodiscard]] StateOf<Space> state(Key key) const {
    return space_.unpack(static_cast<Word>(key));
  }

 private:
  using Word = decltype(std::declval<const Space&>().pack(std::declval<const StateOf<Space>&>()));

  const Space& space_;
};

template <class Space>
class MultiWordKeys {
 public:
  using State = StateOf<Space>;

  MultiWordKeys(const Space& space, Budget& budget)
      : space_(space), words_(word_count(space)), store_(budget.memory()), numbers_(budget) {}

  Key key(const State& state) {
    if (!is_own_key()) return intern(state);
    Key word = 0;
    pack(state, {&word, 1});
    return word;
  }

  /// As `key`, but stores nothing.
  std::optional<Key> known_key(const State& state) {
    return is_own_key() ? key(state) : look_up(state).second;
  }

  [[nodiscard]] State state(Key key) const {
    const Key* const words = is_own_key() ? &key : &store_[key * words_.size()];
    if constexpr (PacksToWords<Space>) {
      return space_.unpack(std::span(words, words_.size()));
    } else {
      State state;
      std::memcpy(static_cast<void*>(&state), words, sizeof state);
      return state;
    }
  }

 private:
  static constexpr std::size_t max_states = 0xFFFF'FFFE;

  static std::size_t word_count([[maybe_unused]] const Space& space) {
    if constexpr (PacksToWords<Space>) {
      return space.packed_words();
    } else {
      return (sizeof(State) + 7) / 8;
    }
  }

  [[nodiscard]] bool is_own_key() const {
    return PacksToWords<Space> ? words_.size() == 1 : sizeof(State) <= sizeof(Key);
  }

  void pack(const State& state, std::span<Key> words) const {
    if constexpr (PacksToWords<Space>) {
      space_.pack(state, words);
    } else {
      std::memcpy(words.data(), &state, std::min(sizeof state, words.size_bytes()));
    }
  }

  Key intern(const State& state) {
    const auto [hash, number] = look_up(state);
    if (number) return *number;
    const std::size_t count = store_.size() / words_.size();
    if (count == max_states) throw std::bad_alloc();
    std::copy(words_.begin(), words_.end(), store_.extend(words_.size()));
    numbers_.claim(hash).mark = static_cast<std::uint32_t>(count + 1);
    return count;
  }

  /// Packs the state. Returns the hash that it is, or would be, filed under, and its number if any.
  std::pair<Key, std::optional<Key>> look_up(const State& state) {
    std::fill(words_.begin(), words_.end(), 0);
    pack(state, words_);
    Key hash = 0;
    for (const Key word : words_) hash = scramble(hash + word);
    for (;; ++hash) {
      const Present* const entry = numbers_.find(hash);
      if (entry == nullptr) return {hash, std::nullopt};
      const Key number = entry->mark - 1;
      if (std::equal(words_.begin(), words_.end(), &store_[number * words_.size()])) {
        return {hash, number};
      }
    }
  }

  const Space& space_;
  std::vector<Key> words_;
  Buffer<Key> store_;
  KeyTable<Present> numbers_;
};

template <class Space>
class HashedKeys {
 public:
  using State = StateOf<Space>;

  HashedKeys(const Space& space, Budget& budget)
      : states_(budget.memory()), reservation_(budget.memory()), heap_bytes_(heap_bytes(space)) {}

  Key key(const State& state) {
    if (const auto known = known_key(state)) return *known;
    reservation_.set(reservation_.bytes() + sizeof(State) + map_node_bytes +
                     std::max(heap_bytes_, owned_bytes(state)));
    states_.push_back(&numbers_.emplace(state, states_.size()).first->first);
    return states_.size() - 1;
  }
  std::optional<Key> known_key(const State& state) {
    const auto entry = numbers_.find(state);
    return entry == numbers_.end() ? std::nullopt : std::optional(entry->second);
  }
  [[nodiscard]] State state(Key key) const { return *states_[key]; }

 private:
  static constexpr std::size_t map_node_bytes = 48;

  std::unordered_map<State, Key, StateHash> numbers_;
  Buffer<const State*> states_;
  MemoryReservation reservation_;
  std::size_t heap_bytes_;
};

/// A class with a hash of its own may have an equality of its own too.
template <class State>
concept ComparesAsBytes = std::has_unique_object_representations_v<State> &&
                          !(std::is_class_v<State> && HasStdHash<State>);

template <class Space>
using StateKeys =
    std::conditional_t<PacksToWord<Space>, SingleWordKeys<Space>,
                       std::conditional_t<PacksToWords<Space> || ComparesAsBytes<StateOf<Space>>,
                                          MultiWordKeys<Space>, HashedKeys<Space>>>;

}  // namespace puzzlesolve::detail
