// Any one of several heuristics, so that the algorithms are compiled once for them all. Each of
// them takes so long for a node that the choice costs next to nothing.
#pragma once

#include <utility>
#include <variant>

#include "puzzles/lloyd/heuristics/assignment.hpp"
#include "puzzles/lloyd/heuristics/linear_conflict.hpp"
#include "puzzles/lloyd/tables/dense_tables.hpp"
#include "puzzles/lloyd/tables/distance_table.hpp"
#include "puzzles/lloyd/tables/multi_tile_estimate.hpp"
#include "puzzles/lloyd/tables/pattern_estimate.hpp"
#include "puzzlesolve/detail/space_parts.hpp"

namespace puzzlesolve::lloyd {

template <class H>
std::size_t bytes_of_tables([[maybe_unused]] const H& heuristic) {
  if constexpr (requires { heuristic.table_bytes(); }) {
    return heuristic.table_bytes();
  } else {
    return 0;
  }
}

struct CallersEstimate {
  GeneralSpace space;
  const CallersHeuristic* function;

  Cost operator()(const GeneralSpace::State& state) const {
    return (*function)(space.scene_values(state));
  }
};

template <class Space, class... Estimates>
struct AnyEstimate {
  using State = typename Space::State;

  Space space;
  std::variant<Estimates...> chosen;

  Cost operator()(const State& state) const {
    return std::visit([&](const auto& one) { return one(state); }, chosen);
  }
  [[nodiscard]] Cost after(const State& state, MoveCode move, Cost before) const {
    return std::visit(
        [&](const auto& one) { return detail::estimate_after(space, one, state, move, before); },
        chosen);
  }
  [[nodiscard]] bool is_consistent() const {
    return std::visit([](const auto& one) { return detail::is_consistent(one); }, chosen);
  }
  [[nodiscard]] Cost cost(Cost estimate) const {
    return std::visit([&](const auto& one) { return detail::cost_of(one, estimate); }, chosen);
  }
  [[nodiscard]] std::size_t table_bytes() const {
    return std::visit([](const auto& one) { return bytes_of_tables(one); }, chosen);
  }
};

using PackedEstimate =
    AnyEstimate<PackedSpace, LinearConflict, Assignment, DistanceTable, PatternEstimate>;
using GeneralEstimate =
    AnyEstimate<GeneralSpace, TileDistance, LinearConflict, Assignment, PatternEstimate,
                MultiTileEstimate, PatternSums, OpenGoalTables, CallersEstimate>;

}  // namespace puzzlesolve::lloyd
