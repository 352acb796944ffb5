// The states that a layered search has expanded, by depth and estimate, and the way back from them.
#pragma once

#include <algorithm>
#include <deque>
#include <limits>
#include <stdexcept>

#include "puzzlesolve/detail/layers/parts.hpp"

namespace puzzlesolve::detail {

inline constexpr Cost never = std::numeric_limits<Cost>::max();

/// These are distinct states of one depth and one estimate, which were expanded together.
struct Bucket {
  Cost estimate;
  std::array<std::span<const Key>, part_count> parts = {};
  std::uint64_t size = 0;
  /// This is the lowest f of the children that were left for a later layer. They are made again
  /// then, which costs less than storing them: most are never needed.
  Cost next_f = never;
};

template <class Space, class H>
class Buckets {
 public:
  using State = StateOf<Space>;

  Buckets(const Space& space, const H& heuristic, Budget& budget)
      : space_(space),
        heuristic_(heuristic),
        packing_(space),
        budget_(budget),
        reservation_(budget.memory()) {}

  Bucket& add(Cost g, Cost estimate) {
    reservation_.set(reservation_.bytes() + sizeof(Bucket));
    if (g >= depths()) by_depth_.resize(g + 1);
    return by_depth_[g].emplace_back(Bucket{estimate});
  }

  [[nodiscard]] Cost depths() const { return std::ssize(by_depth_); }
  std::deque<Bucket>& at(Cost g) { return by_depth_[g]; }

  /// It gives the buckets in which a state that is generated at depth g may stand already. Its
  /// estimate is the same there and, if every move can be undone, its depth at most two less.
  [[nodiscard]] std::vector<const Bucket*> that_may_hold(Cost g, Cost estimate) const {
    std::vector<const Bucket*> found;
    for (Cost depth = Reversible<Space> ? std::max<Cost>(g - 2, 0) : 0;
         depth <= g && depth < depths(); ++depth) {
      for (const Bucket& bucket : by_depth_[depth]) {
        if (bucket.estimate == estimate) found.push_back(&bucket);
      }
    }
    return found;
  }

  /// It gives up to `count` of its states, in an order that depends on them alone.
  [[nodiscard]] std::vector<State> first_states(const Bucket& bucket, std::size_t count) const {
    std::vector<State> states;
    for (auto part = bucket.parts.begin(); part != bucket.parts.end() && states.size() < count;
         ++part) {
      std::vector<std::span<const Key>> sorted;
      for (std::size_t word = 0; word < part->size(); word += packing_.words())
        sorted.push_back(part->subspan(word, packing_.words()));
      const auto end = sorted.begin() +
                       static_cast<std::ptrdiff_t>(std::min(sorted.size(), count - states.size()));
      std::partial_sort(sorted.begin(), end, sorted.end(), std::ranges::lexicographical_compare);
      for (auto packed = sorted.begin(); packed != end; ++packed)
        states.push_back(packing_.unpack(packed->data()));
    }
    return states;
  }

  /// It gives the moves to a state of depth g. They depend only on which states the buckets hold,
  /// not on their order.
  [[nodiscard]] std::vector<MoveOf<Space>> moves_to(State state, Cost g) const {
    std::vector<MoveOf<Space>> moves(g);
    for (; g > 0; --g) {
      std::optional<Step> step = step_to(state, g - 1);
      if (!step) throw std::logic_error("the space's way back does not match its moves");
      moves[g - 1] = step->move;
      state = std::move(step->parent);
    }
    return moves;
  }

 private:
  struct Step {
    State parent;
    MoveOf<Space> move;
  };

  [[nodiscard]] std::optional<Step> step_to(const State& state, Cost parents_g) const
    requires TracesBack<Space>
  {
    std::optional<Step> step;
    for_each_neighbour<Way::backwards>(space_, state, [&](const State& parent, auto move) {
      if (!step && holds(parents_g, parent)) step = {parent, move};
    });
    return step;
  }

  /// With no way to walk backwards, the parent is the least of those in the first part that has
  /// any.
  [[nodiscard]] std::optional<Step> step_to(const State& state, Cost parents_g) const {
    std::optional<Step> step;
    std::span<const Key> least;
    for (std::size_t part = 0; part < part_count && !step; ++part) {
      budget_.check();
      for (const Bucket& bucket : by_depth_[parents_g]) {
        for (std::span rest = bucket.parts[part]; !rest.empty();
             rest = rest.subspan(packing_.words())) {
          const State parent = packing_.unpack(rest.data());
          for (const auto move : space_.moves(parent)) {
            if (space_.apply(parent, move) != state) continue;
            if (step && !std::ranges::lexicographical_compare(rest.first(packing_.words()), least))
              continue;
            step = {parent, move};
            least = rest.first(packing_.words());
          }
        }
      }
    }
    return step;
  }

  [[nodiscard]] bool holds(Cost g, const State& state) const {
    std::vector<Key> packed(packing_.words());
    packing_.pack(state, packed.data());
    const Cost estimate = heuristic_(state);
    for (const Bucket& bucket : by_depth_[g]) {
      if (bucket.estimate != estimate) continue;
      const std::span part = bucket.parts[part_of(packing_.hash(packed.data()))];
      for (std::size_t word = 0; word < part.size(); word += packed.size()) {
        if (packing_.equal(&part[word], packed.data())) return true;
      }
    }
    return false;
  }

  const Space& space_;
  const H& heuristic_;
  Packing<Space> packing_;
  const Budget& budget_;
  std::deque<std::deque<Bucket>> by_depth_;
  MemoryReservation reservation_;
};

}  // namespace puzzlesolve::detail
