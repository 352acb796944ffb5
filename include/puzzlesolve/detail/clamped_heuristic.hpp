// Stands between a caller's heuristic and a search, which counts on whole numbers that it can add
// and weight without overflow. Callers may return any kind of number, and infinity for a dead end.
#pragma once

#include <limits>
#include <utility>

#include "puzzlesolve/detail/space_parts.hpp"

namespace puzzlesolve::detail {

struct CostRange {
  Cost low;
  Cost high;
};

/// No path is longer than this, so an estimate that is brought into it still never overestimates.
inline constexpr CostRange distances = {0, Cost{1} << 32};
/// It is for searches that only rank states.
inline constexpr CostRange scores = {-(Cost{1} << 61), Cost{1} << 61};

template <class Number>
Cost saturated(Number number) {
  if constexpr (std::is_floating_point_v<Number>) {
    if (std::isnan(number)) return 0;
    return static_cast<Cost>(
        std::clamp(number, static_cast<Number>(scores.low), static_cast<Number>(scores.high)));
  } else if constexpr (std::is_unsigned_v<Number>) {
    return static_cast<Cost>(std::min<std::uint64_t>(number, std::numeric_limits<Cost>::max()));
  } else {
    return number;
  }
}

template <class H>
class ClampedHeuristic {
 public:
  ClampedHeuristic(const H& heuristic, CostRange range) : heuristic_(heuristic), range_(range) {}

  template <class State>
  Cost operator()(const State& state) const {
    return saturated(heuristic_(state));
  }

  template <class State, class Move>
    requires requires(const H& inner, const State& state, Move move) {
      inner.after(state, move, 0);
    }
  [[nodiscard]] Cost after(const State& state, Move move, Cost estimate) const {
    return saturated(heuristic_.after(state, move, estimate));
  }

  [[nodiscard]] Cost cost(Cost estimate) const {
    return std::clamp(cost_of(heuristic_, estimate), range_.low, range_.high);
  }

  [[nodiscard]] bool is_consistent() const { return detail::is_consistent(heuristic_); }

 private:
  const H& heuristic_;
  CostRange range_;
};

}  // namespace puzzlesolve::detail
