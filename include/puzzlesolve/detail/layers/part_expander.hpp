// One thread's work in a layered search: it rids a part of its duplicates, and expands it.
#pragma once

#include <map>
#include <memory>

#include "puzzlesolve/detail/layers/buckets.hpp"

namespace puzzlesolve::detail {

/// This is what came of expanding some states.
template <class Space>
struct PartTally {
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;
  std::optional<StateOf<Space>> goal = std::nullopt;
};

template <class Space, class H>
class PartExpander {
 public:
  using State = StateOf<Space>;
  /// The key is the estimate.
  using Children = std::map<Cost, PartedList>;

  PartExpander(const Space& space, const H& heuristic, WordPool& pool, MemoryAccount& memory)
      : distinct(space, memory),
        space_(space),
        heuristic_(heuristic),
        packing_(space),
        pool_(pool),
        child_(packing_.words()) {}

  /// It adds the children whose h is from `lowest_h` to `highest_h`. It returns the lowest h above
  /// that.
  Cost expand(std::span<const Key> states, Cost estimate, Cost lowest_h, Cost highest_h,
              std::uint64_t& moves_seen) {
    const Space& space = space_;
    const H& heuristic = heuristic_;
    const auto wanted_range = static_cast<std::uint64_t>(highest_h - lowest_h);
    // As an unsigned number, what lies below the range is the farthest above it.
    std::uint64_t least_excess = never;
    Picked* next = picked_.data();
    for (const Key* packed = states.data(); packed != states.data() + states.size();
         packed += packing_.words()) {
      const State state = packing_.unpack(packed);
      const auto& moves = space.moves(state);
      moves_seen += std::size(moves);
      if (next + std::size(moves) > picked_.data() + picked_.size()) [[unlikely]]
        next = make_children(next, std::size(moves));
      // Whether a move is wanted cannot be guessed, so there is no branch on it.
      for (const auto move : moves) {
        const Cost child_estimate = estimate_after(space, heuristic, state, move, estimate);
        const Cost h = cost_of(heuristic, child_estimate);
        *next = {packed, child_estimate, move};
        next += static_cast<std::uint64_t>(h - lowest_h) <= wanted_range ? 1 : 0;
        least_excess = std::min(least_excess, static_cast<std::uint64_t>(h - highest_h - 1));
      }
    }
    make_children(next, 0);
    return least_excess == never ? never : highest_h + 1 + static_cast<Cost>(least_excess);
  }

  /// It keeps the least of the goals among the states, so that their order does not matter.
  void look_for_goal(std::span<const Key> states, std::optional<State>& goal) const {
    for (std::size_t word = 0; word < states.size(); word += packing_.words())
      offer_goal(packing_.unpack(&states[word]), goal);
  }

  /// It does the same among their children, which are only counted.
  void look_for_goal_below(std::span<const Key> states, std::optional<State>& goal,
                           std::uint64_t& moves_seen) const {
    State child{};
    std::uint64_t moves_count = 0;
    for (std::size_t word = 0; word < states.size(); word += packing_.words()) {
      const State state = packing_.unpack(&states[word]);
      for (const auto move : space_.moves(state)) {
        ++moves_count;
        apply_into(space_, state, move, child);
        offer_goal(child, goal);
      }
    }
    moves_seen += moves_count;
  }

  void count_moves(std::span<const Key> states, std::uint64_t& moves_seen) const {
    for (std::size_t word = 0; word < states.size(); word += packing_.words())
      moves_seen += std::size(space_.moves(packing_.unpack(&states[word])));
  }

  void add_child(const Key* packed, Cost estimate) { append(list_for(estimate), packed); }

  DistinctStates<Space> distinct;
  Children children;                  ///< for the next depth
  Children arrivals;                  ///< at this depth
  std::size_t words_since_check = 0;  ///< of the states that it took since it last read the clock

 private:
  struct Picked {
    const Key* parent;
    Cost estimate;
    MoveOf<Space> move;
  };

  PartedList& list_for(Cost estimate) {
    return children.try_emplace(estimate, pool_).first->second;
  }

  void append(PartedList& list, const Key* packed) {
    packing_.copy(packed, list.append(part_of(packing_.hash(packed)), packing_.words()));
  }

  /// It makes the children of the moves that were picked so far. It returns the place for the next,
  /// with room for so many.
  [[gnu::noinline]] Picked* make_children(const Picked* end, std::size_t room) {
    for (const Picked* picked = picked_.data(); picked != end;) {
      const Cost estimate = picked->estimate;
      PartedList& list = list_for(estimate);
      for (; picked != end && picked->estimate == estimate; ++picked) {
        State child = packing_.unpack(picked->parent);
        step(space_, child, picked->move);
        Key word = 0;
        Key* const packed = PacksToWord<Space> ? &word : child_.data();
        packing_.pack(child, packed);
        append(list, packed);
      }
    }
    if (room > picked_.size()) picked_.resize(room);
    return picked_.data();
  }

  void offer_goal(const State& state, std::optional<State>& goal) const {
    if (space_.is_goal(state)) [[unlikely]]
      keep_least(state, goal);
  }

  [[gnu::noinline]] void keep_least(State state, std::optional<State>& goal) const {
    std::vector<Key> offered(packing_.words());
    std::vector<Key> kept(packing_.words());
    packing_.pack(state, offered.data());
    if (goal) packing_.pack(*goal, kept.data());
    if (!goal || offered < kept) goal = std::move(state);
  }

  const Space& space_;
  const H& heuristic_;
  Packing<Space> packing_;
  WordPool& pool_;
  std::vector<Key> child_;
  std::vector<Picked> picked_ = std::vector<Picked>(256);
};

}  // namespace puzzlesolve::detail
