// The score sees only the blank's neighbourhood, and on a wide board the beam would stay in one. So
// the blank is sent from one far-off tile to the next and, once few are far, ever harder after the
// tile whose turn it is.
#pragma once

#include <algorithm>
#include <tuple>

#include "puzzles/lloyd/approximate/solving_plan.hpp"
#include "puzzles/lloyd/approximate/weights.hpp"
#include "support/random.hpp"

namespace puzzlesolve::lloyd {

/// It tells whether the board is wider than those that the score was trained on.
inline bool is_wide(Shape shape) {
  const int side = std::max(shape.width, shape.height);
  return side > 22 || (side > 12 && shape.cells() < 100);
}

class WaypointSteering {
 public:
  static constexpr std::size_t layers_between_calls = 16;

  /// `manhattan` and `turn` are those of the beam's best member.
  void steer(const PaddedBoard& board, int manhattan, int turn, const PhaseWeights& learned,
             SolvingPlan& plan, SolvingPlan::Amounts& weights) {
    const bool is_dense = manhattan > board.lattice.shape.cells() - turn;
    if (is_dense) keep_waypoint_ahead(board, plan);
    stalls_ = is_dense || turn > furthest_turn_ ? 0 : stalls_ + 1;
    furthest_turn_ = std::max(furthest_turn_, turn);

    const int urge = std::min(100 * stalls_, 2000);
    weights[features::blank_to_waypoint] = is_dense ? 500 : 0;
    weights[features::blank_to_tile] = learned[features::blank_to_tile] + urge;
    weights[features::tile_to_home] = learned[features::tile_to_home] + 3 * urge;
    weights[features::turns_done] = learned[features::turns_done] - 6 * urge;
  }

 private:
  void keep_waypoint_ahead(const PaddedBoard& board, SolvingPlan& plan) {
    constexpr int near = 6;
    constexpr int draws = 16;
    if (plan.distance(board.blank, plan.waypoint) >= near && --patience_ >= 0) return;
    const Shape shape = board.lattice.shape;
    patience_ = (shape.width + shape.height) / 4;
    for (int draw = 0, furthest = -1; draw < draws; ++draw) {
      const int place = board.lattice.place(static_cast<int>(random_.below(shape.cells())));
      const int gap = plan.distance(place, board.homes[place]);
      if (gap > furthest) std::tie(furthest, plan.waypoint) = std::tie(gap, place);
    }
  }

  Random random_{1};
  int patience_ = 0;
  int furthest_turn_ = 0;
  int stalls_ = 0;
};

}  // namespace puzzlesolve::lloyd
