// A pattern database for any space whose states are lists of small values: the costs to the goal
// in a smaller space, which forgets a part of each state.
//
// A fact is a position with a value. An abstract state's key is the sum of a random weight for
// each fact, where facts that the abstraction merges have equal weights. So a state is looked up
// without being abstracted, and no space needs a ranking of its own.
#pragma once

#include <optional>

#include "sweep/cost_sweep.hpp"

namespace puzzlesolve {

/// This is the estimate where not even the abstraction reaches a goal.
inline constexpr Cost dead_end = Cost{1} << 32;

/// Its moves lead backwards.
class Abstraction : public SweptSpace {
 public:
  /// It gives nothing if they are more than `most`.
  [[nodiscard]] virtual std::optional<std::vector<Key>> goals(std::uint64_t most) const = 0;
  [[nodiscard]] virtual Key key_of(const Key* state) const = 0;

  std::vector<Key> weights;  ///< by fact of the real space
};

/// A hash table that holds 20 bits of each key beside its cost. The cheaper of two keys that it
/// confuses went in first, and is found first, so it never overestimates.
struct CostSlots {
  static constexpr int cost_bits = 12;
  static constexpr std::uint32_t cost_mask = (1 << cost_bits) - 1;

  [[nodiscard]] static std::uint32_t tag_of(Key key) {
    return std::max(static_cast<std::uint32_t>(key) << cost_bits, cost_mask + 1);
  }
  [[nodiscard]] const std::uint32_t* home_of(Key key) const {
    return slots + detail::scale_to(key, homes);
  }
  /// It gives the key's slot, or the unused one in which it belongs.
  [[nodiscard]] const std::uint32_t* slot_of(Key key) const {
    const std::uint32_t* slot = home_of(key);
    while (*slot != 0 && (*slot ^ tag_of(key)) > cost_mask) ++slot;
    return slot;
  }
  [[nodiscard]] Cost cost_of(Key key) const {
    // Most keys are among the first few slots, which are tried without a branch.
    const std::uint32_t* const home = home_of(key);
    const std::uint32_t tag = tag_of(key);
    const std::uint32_t least =
        std::min(std::min(home[0] ^ tag, home[1] ^ tag), std::min(home[2] ^ tag, home[3] ^ tag));
    if (least <= cost_mask) return least * unit;
    const std::uint32_t entry = *slot_of(key);
    return entry == 0 ? beyond : (entry & cost_mask) * unit;
  }

  const std::uint32_t* slots =
      nullptr;  ///< they run on for 3 or more past the homes, and the last is unused
  std::uint64_t homes = 1;
  Cost unit = 1;    ///< costs are rounded down to its multiples
  Cost beyond = 0;  ///< of the states that it lacks
};

class PatternDatabase {
 public:
  /// With more than `most_states` it holds only those nearest to the goal. It throws at a limit.
  PatternDatabase(const Abstraction& abstraction, std::uint64_t most_states, unsigned threads,
                  Budget& budget);

  [[nodiscard]] Cost cost_of(std::span<const std::uint32_t> facts) const;
  [[nodiscard]] bool is_complete() const { return table.beyond == dead_end; }

  std::vector<Key> weights;
  std::uint64_t states = 0;
  CostSlots table;
  Buffer<std::uint32_t> slots;

 private:
  void insert(Key key, Cost cost);
};

}  // namespace puzzlesolve
