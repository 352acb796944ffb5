// The states that a search has reached, each with its depth, and the way back from any of them.
// Where the space can walk backwards no parent is stored: a shallower neighbour will do.
#pragma once

#include <array>

#include "puzzlesolve/detail/storage/state_keys.hpp"

namespace puzzlesolve::detail {

/// A state on its way into the table.
struct Arrival {
  Key key;
  Key parent;
};

/// The table's cache misses overlap when this many probes are prefetched together.
inline constexpr std::size_t probe_batch = 32;

template <StateSpace Space>
class ClosedList {
 public:
  using State = StateOf<Space>;
  using Move = MoveOf<Space>;

  ClosedList(const Space& space, StateKeys<Space>& keys, Budget& budget)
      : space_(space), keys_(keys), budget_(budget), table_(budget), array_(budget.memory()) {
    if constexpr (PacksDensely<Space>) {
      const std::uint64_t affordable = budget.memory().available() / 4 / sizeof(Entry);
      if (space.key_count() <= std::min(longest_array, affordable))
        array_.resize(space.key_count());
    }
  }

  [[gnu::always_inline]] void prefetch(Key key) const {
    if (!is_array()) table_.prefetch(key);
  }
  [[nodiscard]] std::size_t size() const { return size_; }

  /// Records the state if it is new or, with `reopen`, reached by a shorter way than before.
  [[gnu::always_inline]] bool record(Arrival arrival, Cost depth, bool reopen = false) {
    if (depth >= max_depth) throw std::bad_alloc();
    Entry& entry = is_array() ? array_[arrival.key] : table_.claim(arrival.key);
    const auto mark = static_cast<std::uint32_t>(depth + 1);
    if (entry.mark != 0 && (!reopen || entry.mark <= mark)) return false;
    entry.mark = mark;
    ++size_;
    if constexpr (!WalksBackwards<Space>) {
      std::memcpy(entry.parent.data(), &arrival.parent, sizeof(Key));
    }
    return true;
  }

  [[nodiscard]] std::optional<Cost> depth(Key key) const {
    const Entry* const entry = find(key);
    return entry == nullptr || entry->mark == 0 ? std::nullopt
                                                : std::optional<Cost>(entry->mark - 1);
  }

  /// The moves from the root to a recorded state.
  std::vector<Move> moves_to(Key key) {
    std::vector<Move> moves = descend(key, [&](const State& state, auto&& visit) {
      if constexpr (WalksBackwards<Space>) {
        for_each_predecessor(space_, state, visit);
      } else {
        visit_stored_parent(state, visit);
      }
    });
    std::reverse(moves.begin(), moves.end());
    return moves;
  }

  /// The moves from a recorded state to the root, in a table that was filled backwards.
  std::vector<Move> moves_from(Key key) {
    return descend(key, [&](const State& state, auto&& visit) {
      for (const Move move : space_.moves(state)) visit(space_.apply(state, move), move);
    });
  }

 private:
  static constexpr Cost max_depth = 0xFFFF'FFFF;
  static constexpr std::uint64_t longest_array = 1 << 23;

  struct EntryWithParent {
    std::uint32_t mark;  // the depth plus one
    std::array<std::uint32_t, 2> parent;
  };
  using Entry = std::conditional_t<WalksBackwards<Space>, Present, EntryWithParent>;

  [[nodiscard]] bool is_array() const { return PacksDensely<Space> && !array_.empty(); }
  [[nodiscard]] const Entry* find(Key key) const {
    return is_array() ? &array_[key] : table_.find(key);
  }

  template <class Visit>
  void visit_stored_parent(const State& state, Visit&& visit) {
    Key parent_key = 0;
    std::memcpy(&parent_key, find(keys_.key(state))->parent.data(), sizeof(Key));
    prefetch(parent_key);
    const State parent = keys_.state(parent_key);
    for (const Move move : space_.moves(parent)) {
      if (space_.apply(parent, move) == state) return visit(parent, move);
    }
  }

  /// Steps to the shallowest neighbour until it stands at the root.
  template <class Neighbours>
  std::vector<Move> descend(Key key, Neighbours&& for_each_neighbour) {
    Cost remaining = depth(key).value_or(0);
    const MemoryReservation reservation(budget_.memory(),
                                        static_cast<std::size_t>(remaining) * sizeof(Move));
    std::vector<Move> moves;
    moves.reserve(static_cast<std::size_t>(remaining));
    while (remaining > 0) {
      if ((moves.size() & poll_mask(space_)) == 0) budget_.check();
      std::optional<Move> best;
      for_each_neighbour(keys_.state(key), [&](const State& neighbour, Move move) {
        const std::optional<Key> known = keys_.known_key(neighbour);
        const std::optional<Cost> found = known ? depth(*known) : std::nullopt;
        if (!known || !found || *found >= remaining) return;
        remaining = *found;
        key = *known;
        best = move;
      });
      if (!best) throw std::logic_error("the space's way back does not match its moves");
      moves.push_back(*best);
    }
    return moves;
  }

  const Space& space_;
  StateKeys<Space>& keys_;
  Budget& budget_;
  KeyTable<Entry> table_;
  Buffer<Entry> array_;  ///< in place of the table, where keys are dense
  std::size_t size_ = 0;
};

}  // namespace puzzlesolve::detail
