// Brings all tiles of a large board near their homes at once.
//
// Carrying one tile costs about five moves a cell, because the blank has to walk round it. But
// wherever the blank goes it shifts every tile that it passes, and on a scrambled board it can pick
// a way on which most of them gain. This sends it along such ways for as long as that pays.
#include <algorithm>

#include "puzzles/lloyd/approximate/steps.hpp"
#include "puzzles/lloyd/approximate/terrain.hpp"
#include "support/random.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// It gives how many moves are planned at once. The time for each move grows in proportion.
int horizon_for(Shape shape) {
  constexpr int longest = 40;
  const auto [shorter, longer] = std::minmax(shape.width, shape.height);
  return std::min({longest, shorter + 3, longer * 4 / 5});
}

/// A staircase uses one upright and one sideways direction. It never meets itself, so the gains of
/// its steps are independent, and dynamic programming finds the best.
class Drifter {
 public:
  explicit Drifter(Workspace& work)
      : horizon_(horizon_for(work.shape)),
        work_(work),
        terrain_(work),
        sums_(static_cast<std::size_t>(horizon_ + 1) * (horizon_ + 1)) {}

  /// It makes about a move for each cell. It returns how many it made. Each step that it weighs is
  /// a node.
  std::int64_t make_round(NodeAllowance& allowance) {
    terrain_.level();
    std::int64_t moves = 0;
    while (moves < work_.shape.cells()) {
      Staircase plan;
      keep_waypoint_ahead();
      for (const Direction upright : {up, down}) {
        for (const Direction sideways : {left, right}) {
          if (nears_waypoint(upright, sideways)) weigh(upright, sideways, plan, allowance);
        }
      }
      moves += std::max(follow(plan.route), 1);
      allowance.check(work_.route.size());
    }
    return moves;
  }

 private:
  struct Staircase {
    int gain = INT32_MIN;
    Route route;
  };

  /// Left to itself the blank uses up one neighbourhood and stays there, so it is sent from one
  /// far-off tile to the next.
  void keep_waypoint_ahead() {
    constexpr int draws = 16;
    const Shape shape = work_.shape;
    const int near = std::min(horizon_ / 2, (shape.width + shape.height) / 4);
    if (--plans_left_ >= 0 && shape.distance(work_.blank_cell(), waypoint_) > near) return;
    plans_left_ = 4 * (shape.width + shape.height) / horizon_ + 2;
    int furthest = -1;
    for (int draw = 0; draw < draws || furthest < 0; ++draw) {
      const auto cell = static_cast<int>(random_.below(work_.homes.size()));
      const int gap = shape.distance(cell, work_.homes[cell]);
      if (gap <= furthest || shape.distance(work_.blank_cell(), cell) <= near) continue;
      furthest = gap;
      waypoint_ = cell;
    }
  }

  [[nodiscard]] bool nears_waypoint(Direction upright, Direction sideways) const {
    const int rows = work_.shape.row(waypoint_) - work_.shape.row(work_.blank_cell());
    const int columns = work_.shape.column(waypoint_) - work_.shape.column(work_.blank_cell());
    return (upright == up ? -rows : rows) + (sideways == left ? -columns : columns) > 0;
  }

  /// It replaces the plan if a staircase in these directions gains more.
  void weigh(Direction upright, Direction sideways, Staircase& plan, NodeAllowance& allowance) {
    const Shape shape = work_.shape;
    const int origin = work_.blank_cell();
    const int rows = std::min(
        horizon_, upright == up ? shape.row(origin) : shape.height - 1 - shape.row(origin));
    const int columns = std::min(
        horizon_, sideways == left ? shape.column(origin) : shape.width - 1 - shape.column(origin));
    const int row_step = shape.step(upright);
    const int column_step = shape.step(sideways);
    const int stride = horizon_ + 1;
    int end = 0;
    for (int row = 0; row <= rows && rows + columns > 0; ++row) {
      const int last = std::min(columns, horizon_ - row);
      allowance.claim(static_cast<std::uint64_t>(last) + 1);
      int* const sums = &sums_[static_cast<std::size_t>(row) * stride];
      int cell = origin + row * row_step;
      int sum = sums[0] = row == 0 ? 0 : sums[-stride] + terrain_.gain(cell, upright);
      for (int column = 1; column <= last; ++column) {
        cell += column_step;
        sum += terrain_.gain(cell, sideways);
        if (row > 0) sum = std::max(sum, sums[column - stride] + terrain_.gain(cell, upright));
        sums[column] = sum;
      }
      const int gain = sum - terrain_.height(cell);
      if (gain > plan.gain && row + last == std::min(horizon_, rows + columns)) {
        plan.gain = gain;
        end = row * stride + last;
      }
    }
    if (end > 0) plan.route.clear();
    while (end > 0) {
      const int cell = origin + end / stride * row_step + end % stride * column_step;
      const bool came_upright =
          end >= stride && sums_[end] == sums_[end - stride] + terrain_.gain(cell, upright);
      plan.route.push_back(came_upright ? upright : sideways);
      end -= came_upright ? stride : 1;
    }
  }

  /// The route is stored from its end. On a thin board that end has too little choice, and is
  /// dropped.
  int follow(const Route& route) {
    const bool is_thin = std::min(work_.shape.width, work_.shape.height) < 10;
    const int moves =
        std::min(static_cast<int>(route.size()), is_thin ? (3 * horizon_ + 4) / 5 : horizon_);
    for (auto move = route.rbegin(); move != route.rbegin() + moves; ++move) {
      const int vacated = work_.blank_cell();
      work_.play(*move);
      terrain_.assess(vacated);
    }
    return moves;
  }

  int horizon_;
  Workspace& work_;
  Terrain terrain_;
  std::vector<int> sums_;
  Random random_{1};
  int waypoint_ = 0;
  int plans_left_ = 0;
};

}  // namespace

void drift(double least_gain, Workspace& work, NodeAllowance& allowance) {
  // On a board that is nearly solved, the blank's trail would do more harm than good.
  if (work.manhattan() < std::int64_t{3} * work.shape.cells()) return;
  Drifter drifter(work);
  for (bool pays = true; pays;) {
    // The farther the tiles are from home, the more rounds it takes to judge: lanes must form
    // first.
    const std::int64_t before = work.manhattan();
    std::int64_t moves = 0;
    for (auto rounds = std::clamp<std::int64_t>(before / work.shape.cells() / 4, 1, 32); rounds > 0;
         --rounds)
      moves += drifter.make_round(allowance);
    pays =
        static_cast<double>(before - work.manhattan()) >= least_gain * static_cast<double>(moves);
  }
}

}  // namespace puzzlesolve::lloyd
