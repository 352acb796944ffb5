// One way to call each optional part of a space or heuristic, whether or not it is there.
#pragma once

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <vector>

#include "puzzlesolve/state_space.hpp"

namespace puzzlesolve::detail {

template <class Space>
using StateOf = typename Space::State;
template <class Space>
using MoveOf = typename Space::Move;

/// It sets `child` to the state after `move`, reusing the memory that `child` owns.
template <class Space>
void apply_into(const Space& space, const StateOf<Space>& parent, MoveOf<Space> move,
                StateOf<Space>& child) {
  if constexpr (AdvancesInPlace<Space>) {
    child = parent;
    space.advance(child, move);
  } else {
    child = space.apply(parent, move);
  }
}

template <class Space>
void step(const Space& space, StateOf<Space>& state, MoveOf<Space> move) {
  if constexpr (AdvancesInPlace<Space>) {
    space.advance(state, move);
  } else {
    state = space.apply(state, move);
  }
}

template <class Space>
Cost move_cost([[maybe_unused]] const Space& space, [[maybe_unused]] const StateOf<Space>& state,
               [[maybe_unused]] MoveOf<Space> move) {
  if constexpr (HasCosts<Space>) {
    return static_cast<Cost>(space.move_cost(state, move));
  } else {
    return 1;
  }
}

template <class Space>
Cost path_cost(const Space& space, StateOf<Space> state, const std::vector<MoveOf<Space>>& moves) {
  if constexpr (!HasCosts<Space>) return std::ssize(moves);
  Cost cost = 0;
  for (const auto& move : moves) {
    cost += move_cost(space, state, move);
    step(space, state, move);
  }
  return cost;
}

/// A path can be traced back without stored parents, unless the space learns only at run time
/// whether it has predecessors to give.
template <class Space>
concept TracesBack = WalksBackwards<Space> && !requires { Space::may_lack_predecessors; };

enum class Way : std::uint8_t { forwards, backwards };

/// It calls `visit(neighbour, move)` for each move out of `state` or, backwards, into it.
template <Way Heading, class Space, class Visit>
void for_each_neighbour(const Space& space, const StateOf<Space>& state, Visit&& visit) {
  if constexpr (Heading == Way::forwards || Reversible<Space>) {
    StateOf<Space> neighbour{};
    for (const auto move : space.moves(state)) {
      apply_into(space, state, move, neighbour);
      if constexpr (Heading == Way::forwards) {
        visit(neighbour, move);
      } else {
        visit(neighbour, space.inverse(state, move));
      }
    }
  } else {
    for (const auto& [predecessor, move] : space.predecessors(state)) visit(predecessor, move);
  }
}

/// It gives about how many bytes one state owns on the heap.
template <class Space>
std::size_t heap_bytes(const Space& space) {
  if constexpr (TellsHeapBytes<Space>) {
    return space.heap_bytes();
  } else {
    return std::is_trivially_copyable_v<StateOf<Space>> ? 0 : 64;
  }
}

/// It gives work between two looks at the clock, in nodes: fewer where each node is large.
template <class Space>
std::uint64_t poll_mask(const Space& space) {
  const std::size_t bytes = heap_bytes(space);
  return bytes > 4096 ? 0 : bytes > 0 ? 63 : 1023;
}

template <class Space, class H>
Cost estimate_after(const Space& space, const H& heuristic, const StateOf<Space>& state,
                    MoveOf<Space> move, [[maybe_unused]] Cost estimate) {
  if constexpr (requires { heuristic.after(state, move, estimate); }) {
    return heuristic.after(state, move, estimate);
  } else {
    return heuristic(space.apply(state, move));
  }
}

template <class H>
Cost cost_of([[maybe_unused]] const H& heuristic, Cost estimate) {
  if constexpr (requires { heuristic.cost(estimate); }) {
    return heuristic.cost(estimate);
  } else {
    return estimate;
  }
}

struct Estimate {
  Cost h;
  /// This is h in the heuristic's own encoding, from which it can work out a child's h cheaply.
  Cost code;
};

template <class H, class State>
Estimate estimate_of(const H& heuristic, const State& state) {
  const Cost code = heuristic(state);
  return {cost_of(heuristic, code), code};
}

/// It gives the same for a child, from its parent's estimate if the heuristic can do that.
template <class H, class State, class Move>
Estimate estimate_of(const H& heuristic, [[maybe_unused]] const State& child,
                     [[maybe_unused]] const State& parent, [[maybe_unused]] Estimate of_parent,
                     [[maybe_unused]] Move move) {
  if constexpr (requires { heuristic.after(parent, move, of_parent.code); }) {
    const Cost code = heuristic.after(parent, move, of_parent.code);
    return {cost_of(heuristic, code), code};
  } else {
    return estimate_of(heuristic, child);
  }
}

template <class H>
bool is_consistent([[maybe_unused]] const H& heuristic) {
  if constexpr (requires { heuristic.is_consistent(); }) {
    return heuristic.is_consistent();
  } else {
    return false;
  }
}

/// This is the priority f = g + weight * h in whole numbers, so that ties break alike on every
/// processor.
class Weighting {
 public:
  static constexpr double max_weight = 1e6;

  explicit Weighting(double weight = 1) {
    if (std::isnan(weight) || weight < 1 || weight > max_weight) {
      throw std::invalid_argument("the weight must be from 1 to 1000000");
    }
    // Rounding down to thousandths keeps the promise that the weight makes.
    const auto thousandths = static_cast<Cost>(std::floor(weight * 1000 + 1e-6));
    if (thousandths > 1000) {
      per_g_ = 1000;
      per_h_ = thousandths;
    }
  }
  static Weighting greedy() {
    Weighting weighting;
    weighting.per_g_ = 0;
    return weighting;
  }

  [[nodiscard]] Cost f(Cost g, Cost h) const { return per_g_ * g + per_h_ * h; }
  /// It gives f in the units of g.
  [[nodiscard]] double shown(Cost f) const {
    return static_cast<double>(f) / static_cast<double>(std::max<Cost>(per_g_, 1));
  }
  [[nodiscard]] bool is_greedy() const { return per_g_ == 0; }
  [[nodiscard]] bool plain() const { return per_g_ == per_h_; }
  /// It gives what the optimum is at least, given that no open node has a priority below `f`.
  [[nodiscard]] Cost lower_bound(Cost f) const {
    return per_g_ == 0 ? 0 : (f + per_h_ - 1) / per_h_;
  }

  /// It gives IDA*'s next bound, given the least f that it cut off. A fractional weight makes
  /// nearly every f distinct, so go on to the highest that still keeps the promise.
  [[nodiscard]] Cost raised_to(Cost f) const {
    return per_h_ % per_g_ == 0 ? f : lower_bound(f) * per_h_;
  }

 private:
  Cost per_g_ = 1;
  Cost per_h_ = 1;
};

}  // namespace puzzlesolve::detail
