// Gives every state a 64-bit key, so that queues and tables hold only keys. A state that packs
// into one word is its own key; any other is stored once here, and its key is its number.
#pragma once

#include <unordered_map>

#include "puzzlesolve/detail/storage/packing.hpp"

namespace puzzlesolve::detail {

template <class Space>
class PackedKeys {
 public:
  using State = StateOf<Space>;

  PackedKeys(const Space& space, Budget& budget)
      : packing_(space), words_(packing_.words()), store_(budget.memory()) {
    if (!is_one_word()) numbers_.emplace(budget);
  }

  Key key(const State& state) { return is_one_word() ? word_of(state) : intern(state); }

  /// It works as `key` does, but stores nothing.
  std::optional<Key> known_key(const State& state) {
    return is_one_word() ? word_of(state) : look_up(state).second;
  }

  [[nodiscard]] State state(Key key) const {
    return packing_.unpack(is_one_word() ? &key : &store_[key * words_.size()]);
  }

 private:
  static constexpr std::size_t max_states = 0xFFFF'FFFE;

  [[nodiscard]] bool is_one_word() const { return packing_.words() == 1; }

  Key word_of(const State& state) {
    Key word = 0;
    packing_.pack(state, PacksToWord<Space> ? &word : words_.data());
    return PacksToWord<Space> ? word : words_[0];
  }

  Key intern(const State& state) {
    const auto [hash, number] = look_up(state);
    if (number) return *number;
    const std::size_t count = store_.size() / words_.size();
    if (count == max_states) throw std::bad_alloc();
    packing_.copy(words_.data(), store_.extend(words_.size()));
    numbers_->claim(hash).mark = static_cast<std::uint32_t>(count + 1);
    return count;
  }

  /// It packs the state. It returns the hash that it is, or would be, filed under, and its number
  /// if any.
  std::pair<Key, std::optional<Key>> look_up(const State& state) {
    packing_.pack(state, words_.data());
    for (Key hash = packing_.hash(words_.data());; ++hash) {
      const Present* const entry = numbers_->find(hash);
      if (entry == nullptr) return {hash, std::nullopt};
      const Key number = entry->mark - 1;
      if (packing_.equal(words_.data(), &store_[number * words_.size()])) return {hash, number};
    }
  }

  Packing<Space> packing_;
  std::vector<Key> words_;
  Buffer<Key> store_;
  std::optional<KeyTable<Present>> numbers_;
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

template <class Space>
using StateKeys = std::conditional_t<Packs<Space>, PackedKeys<Space>, HashedKeys<Space>>;

}  // namespace puzzlesolve::detail
