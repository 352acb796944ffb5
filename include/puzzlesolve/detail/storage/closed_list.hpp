// The states that a search has reached, each with its g, and the way back from any of them.
#pragma once

#include <cstring>
#include <stdexcept>

#include "puzzlesolve/detail/storage/state_keys.hpp"

namespace puzzlesolve::detail {

/// This is a state on its way into the table. The root is its own parent.
struct Arrival {
  Key key;
  Key parent;
};

/// The table's cache misses overlap when this many probes are prefetched together.
inline constexpr std::size_t probe_batch = 32;

/// Without `SumsCosts`, g counts moves. A space that can walk backwards then needs no stored
/// parents: a neighbour with a lower g will do.
template <StateSpace Space, bool SumsCosts = false>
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

  /// It records the state if it is new or, with `reopen`, reached more cheaply than before.
  [[gnu::always_inline]] bool record(Arrival arrival, Cost g, bool reopen = false) {
    if (g >= std::numeric_limits<Mark>::max()) throw std::bad_alloc();
    Entry& entry = is_array() ? array_[arrival.key] : table_.claim(arrival.key);
    const auto mark = static_cast<Mark>(g + 1);
    if (entry.mark != 0 && (!reopen || entry.mark <= mark)) return false;
    if constexpr (SumsCosts)
      entry.moves = arrival.key == arrival.parent ? 0 : moves_behind(arrival.parent) + 1;
    if constexpr (stores_parents) std::memcpy(entry.parent.data(), &arrival.parent, sizeof(Key));
    entry.mark = mark;
    ++size_;
    return true;
  }

  [[nodiscard]] std::optional<Cost> cost_to(Key key) const {
    const Entry* const entry = find(key);
    if (entry == nullptr || entry->mark == 0) return std::nullopt;
    return entry->mark - 1;
  }

  /// It gives how many moves lie between the root and a recorded state.
  [[nodiscard]] Cost moves_behind(Key key) const {
    if constexpr (SumsCosts) {
      return find(key)->moves;
    } else {
      return find(key)->mark - 1;
    }
  }

  /// It gives the moves from the root to a recorded state.
  [[nodiscard]] std::vector<Move> moves_to(Key key) const {
    std::vector<Move> moves = walk_to_root<Way::backwards>(key);
    std::reverse(moves.begin(), moves.end());
    return moves;
  }

  /// It gives the moves from a recorded state to the root, in a table that was filled backwards.
  [[nodiscard]] std::vector<Move> moves_from(Key key) const {
    return walk_to_root<Way::forwards>(key);
  }

 private:
  static constexpr bool stores_parents = SumsCosts || !TracesBack<Space>;
  static constexpr std::uint64_t longest_array = 1 << 23;

  using Mark = std::conditional_t<SumsCosts, Cost, std::uint32_t>;  // g plus one
  struct EntryWithParent {
    Mark mark;
    std::array<std::uint32_t, 2> parent;
  };
  struct EntryWithCost : EntryWithParent {
    Cost moves;
  };
  using Entry = std::conditional_t<SumsCosts, EntryWithCost,
                                   std::conditional_t<stores_parents, EntryWithParent, Present>>;

  struct Step {
    Key neighbour;
    Move move;
  };

  [[nodiscard]] bool is_array() const { return PacksDensely<Space> && !array_.empty(); }
  [[nodiscard]] const Entry* find(Key key) const {
    return is_array() ? &array_[key] : table_.find(key);
  }

  template <Way Heading>
  [[nodiscard]] std::vector<Move> walk_to_root(Key key) const {
    const auto length = static_cast<std::size_t>(moves_behind(key));
    const MemoryReservation reservation(budget_.memory(), length * sizeof(Move));
    std::vector<Move> moves;
    moves.reserve(length);
    while (moves_behind(key) > 0) {
      if ((moves.size() & poll_mask(space_)) == 0) budget_.check();
      const std::optional<Step> step = step_to_root<Heading>(key);
      if (!step) throw std::logic_error("the space's way back does not match its moves");
      moves.push_back(step->move);
      key = step->neighbour;
    }
    return moves;
  }

  /// It gives the cheapest move between the state and its parent or, without parents, to its
  /// neighbour of the lowest g.
  template <Way Heading>
  [[nodiscard]] std::optional<Step> step_to_root(Key key) const {
    std::optional<Step> best;
    if constexpr (stores_parents) {
      Key parent = 0;
      std::memcpy(&parent, find(key)->parent.data(), sizeof(Key));
      prefetch(parent);
      const State from = keys_.state(Heading == Way::forwards ? key : parent);
      const State to = keys_.state(Heading == Way::forwards ? parent : key);
      for (const Move move : space_.moves(from)) {
        if (space_.apply(from, move) != to) continue;
        if (!SumsCosts) return Step{parent, move};
        if (!best || move_cost(space_, from, move) < move_cost(space_, from, best->move))
          best = {parent, move};
      }
    } else {
      for_each_neighbour<Heading>(space_, keys_.state(key), [&](const State& state, Move move) {
        const std::optional<Key> neighbour = keys_.known_key(state);
        const std::optional<Cost> g = neighbour ? cost_to(*neighbour) : std::nullopt;
        if (g && g < cost_to(best ? best->neighbour : key)) best = {*neighbour, move};
      });
    }
    return best;
  }

  const Space& space_;
  StateKeys<Space>& keys_;
  Budget& budget_;
  KeyTable<Entry> table_;
  Buffer<Entry> array_;  ///< in place of the table, where keys are dense
  std::size_t size_ = 0;
};

/// It gives the way from one list's root to the other's, through a state that both hold.
template <class List>
auto moves_through(Key middle, const List& forward, const List& backward) {
  auto moves = forward.moves_to(middle);
  const auto rest = backward.moves_from(middle);
  moves.insert(moves.end(), rest.begin(), rest.end());
  return moves;
}

}  // namespace puzzlesolve::detail
