#include "puzzles/lloyd/approximate/drift.hpp"

#include <algorithm>

#include "support/random.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// For each cell, how much its tile's squared distance falls when the blank comes in each way.
class Gains {
 public:
  explicit Gains(const Workspace& work) : work_(work), gains_(work.homes.size()) {}

  /// Tiles near an edge mostly want to leave it, which would trap the blank there. But it must
  /// cross each line as often one way as the other, so the average gain of a crossing is taken out.
  void level() {
    const Shape shape = work_.shape;
    row_tolls_.assign(shape.height + 1, 0);
    column_tolls_.assign(shape.width + 1, 0);
    std::vector<std::int64_t> rows(row_tolls_.size());
    std::vector<std::int64_t> columns(column_tolls_.size());
    for (int cell = 0; cell < shape.cells(); ++cell) {
      assess(cell);
      rows[shape.row(cell)] += gains_[cell][down];
      rows[shape.row(cell) + 1] -= gains_[cell][up];
      columns[shape.column(cell)] += gains_[cell][right];
      columns[shape.column(cell) + 1] -= gains_[cell][left];
    }
    for (int row = 0; row < shape.height; ++row)
      row_tolls_[row] = static_cast<int>(rows[row] / shape.width / 2);
    for (int column = 0; column < shape.width; ++column)
      column_tolls_[column] = static_cast<int>(columns[column] / shape.height / 2);
    for (int cell = 0; cell < shape.cells(); ++cell) assess(cell);
  }

  void assess(int cell) {
    const Shape shape = work_.shape;
    const int row = shape.row(cell);
    const int column = shape.column(cell);
    const int rows = shape.row(work_.homes[cell]) - row;
    const int columns = shape.column(work_.homes[cell]) - column;
    // A step towards a home that is d away takes 2d - 1 off the square. The factor keeps the
    // rounding of the tolls small.
    const auto gain = [](int distance) { return 4 * (2 * distance - 1); };
    gains_[cell] = {gain(rows) + row_tolls_[row + 1], gain(columns) + column_tolls_[column + 1],
                    gain(-columns) - column_tolls_[column], gain(-rows) - row_tolls_[row]};
  }

  const std::array<int, 4>& operator[](int cell) const { return gains_[cell]; }

 private:
  const Workspace& work_;
  std::vector<std::array<int, 4>> gains_;
  std::vector<int> row_tolls_;  ///< for crossing into a row from above
  std::vector<int> column_tolls_;
};

/// A staircase uses one upright and one sideways direction. It never meets itself, so the gains of
/// its steps are independent, and dynamic programming finds the best.
class Drifter {
 public:
  Drifter(int horizon, Workspace& work)
      : horizon_(horizon),
        work_(work),
        gains_(work),
        sums_(static_cast<std::size_t>(horizon + 1) * (horizon + 1)) {}

  /// About a move for each cell. Returns how many it made. Each step that it weighs is a node.
  std::int64_t make_round(bool travels, NodeAllowance& allowance) {
    gains_.level();
    std::int64_t moves = 0;
    while (moves < work_.shape.cells()) {
      Staircase plan;
      if (travels) keep_waypoint_ahead();
      for (const Direction upright : {up, down}) {
        for (const Direction sideways : {left, right}) {
          if (!travels || nears_waypoint(upright, sideways))
            weigh(upright, sideways, plan, allowance);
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

  /// Replaces the plan if a staircase in these directions gains more.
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
      int sum = sums[0] = row == 0 ? 0 : sums[-stride] + gains_[cell][upright];
      for (int column = 1; column <= last; ++column) {
        cell += column_step;
        sum += gains_[cell][sideways];
        if (row > 0) sum = std::max(sum, sums[column - stride] + gains_[cell][upright]);
        sums[column] = sum;
      }
      if (sum > plan.gain && row + last == std::min(horizon_, rows + columns)) {
        plan.gain = sum;
        end = row * stride + last;
      }
    }
    if (end > 0) plan.route.clear();
    while (end > 0) {
      const int cell = origin + end / stride * row_step + end % stride * column_step;
      const bool came_upright =
          end >= stride && sums_[end] == sums_[end - stride] + gains_[cell][upright];
      plan.route.push_back(came_upright ? upright : sideways);
      end -= came_upright ? stride : 1;
    }
  }

  /// The route is stored from its end. Its last part was chosen with no view ahead, and is dropped
  /// unless the gain lies there.
  int follow(const Route& route) {
    int made = 0;
    int gained = 0;
    for (auto move = route.rbegin();
         move != route.rend() && (5 * made < 3 * horizon_ || gained <= 0); ++move, ++made) {
      const int vacated = work_.blank_cell();
      work_.play(*move);
      gained += gains_[work_.blank_cell()][*move];
      gains_.assess(vacated);
    }
    return made;
  }

  int horizon_;
  Workspace& work_;
  Gains gains_;
  std::vector<int> sums_;
  Random random_{1};
  int waypoint_ = 0;
  int plans_left_ = 0;
};

}  // namespace

void drift(int horizon, double least_gain, Workspace& work, NodeAllowance& allowance) {
  // On a board that is nearly solved, the blank's trail would do more harm than good.
  if (work.manhattan() < std::int64_t{3} * work.shape.cells()) return;
  Drifter drifter(horizon, work);
  for (const bool travels : {true, false}) {
    for (bool pays = true; pays;) {
      const std::int64_t before = work.manhattan();
      const std::int64_t moves = drifter.make_round(travels, allowance);
      pays =
          static_cast<double>(before - work.manhattan()) >= least_gain * static_cast<double>(moves);
    }
  }
}

}  // namespace puzzlesolve::lloyd
