// Any one of several heuristics for the general space, so that the algorithms are compiled once for
// them all. Beside a state that lives on the heap, the choice costs next to nothing.
#pragma once

#include <utility>
#include <variant>

#include "puzzles/lloyd/heuristics/assignment.hpp"
#include "puzzles/lloyd/heuristics/linear_conflict.hpp"
#include "puzzles/lloyd/tables/multi_tile_estimate.hpp"
#include "puzzles/lloyd/tables/open_goal_tables.hpp"
#include "puzzles/lloyd/tables/pattern_sums.hpp"
#include "puzzlesolve/detail/space_parts.hpp"

namespace puzzlesolve::lloyd {

struct CallersEstimate {
  GeneralSpace space;
  const CallersHeuristic* function;

  Cost operator()(const GeneralSpace::State& state) const {
    return (*function)(space.scene_values(state));
  }
  [[nodiscard]] Cost after(const GeneralSpace::State& state, MoveCode move, Cost /*before*/) const {
    return (*this)(space.apply(state, move));
  }
};

struct GeneralEstimate {
  std::variant<TileDistance, LinearConflict, Assignment, MultiTileEstimate, PatternSums,
               OpenGoalTables, CallersEstimate>
      chosen;

  Cost operator()(const GeneralSpace::State& state) const {
    return std::visit([&](const auto& one) { return one(state); }, chosen);
  }
  [[nodiscard]] Cost after(const GeneralSpace::State& state, MoveCode move, Cost before) const {
    return std::visit([&](const auto& one) { return one.after(state, move, before); }, chosen);
  }
  [[nodiscard]] bool is_consistent() const {
    return std::visit([](const auto& one) { return detail::is_consistent(one); }, chosen);
  }
  [[nodiscard]] Cost cost(Cost estimate) const {
    return std::visit([&](const auto& one) { return detail::cost_of(one, estimate); }, chosen);
  }
};

}  // namespace puzzlesolve::lloyd
