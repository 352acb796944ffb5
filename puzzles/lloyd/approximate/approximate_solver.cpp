#include "puzzles/lloyd/approximate/approximate_solver.hpp"

#include <cmath>

#include "model/algorithms.hpp"
#include "puzzles/lloyd/approximate/drift.hpp"
#include "puzzles/lloyd/approximate/goal_and_metric.hpp"
#include "puzzles/lloyd/approximate/guided_beam.hpp"
#include "puzzles/lloyd/approximate/line_by_line.hpp"
#include "puzzles/lloyd/approximate/open_beam.hpp"
#include "puzzles/lloyd/approximate/waypoint_steering.hpp"
#include "puzzles/lloyd/approximate/windows.hpp"
#include "puzzles/lloyd/rules/open_goal.hpp"
#include "puzzles/lloyd/search/engines.hpp"
#include "puzzles/lloyd/search/planner.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// A rectangle this small is solved optimally in microseconds.
constexpr int exact_cells = 9;
constexpr int most_beam_cells = 10'000;
/// Up to here the beam does better from the start than after the drift.
constexpr int undrifted_cells = 1300;
constexpr double handover_gain = 0.42;
/// Under the multi-tile metric, what a change of direction adds to the score.
constexpr int turn_toll = 2000;
constexpr std::size_t widest_beam = 100'000'000;
/// Each of the two beams holds about this many members in all.
constexpr double beam_effort = 4.5e6;

int longer_side(Shape shape) { return std::max(shape.width, shape.height); }

double likely_length(const Workspace& work) {
  const auto manhattan = static_cast<double>(work.manhattan());
  const double per_step = !is_wide(work.shape)                    ? 1.45
                          : work.shape.cells() <= undrifted_cells ? 2
                                                                  : 3;
  return std::max({per_step * manhattan, std::min(4.0 * work.shape.cells(), 6 * manhattan), 150.0});
}

}  // namespace

ApproximateSolver::ApproximateSolver(const Board& board, Context& context)
    : board_(board), context_(context), allowance_{context.budget} {}

void ApproximateSolver::finish_exactly(Workspace& work, NodeAllowance& allowance) const {
  peel_down_to(exact_cells, work, allowance);
  Budget budget({.limits = {.nodes = allowance.nodes_left()}});
  Context context{budget, context_.resources, {}};
  const Solution rest =
      make_engine(work.remainder(), {&algorithms::idastar}, context)->solve(context);
  allowance.add(rest);
  for (const MoveCode move : rest.moves) work.play(direction_of(move));
  allowance.check(work.route.size());
}

void ApproximateSolver::find_any() {
  constexpr int drifting_cells = 200;
  if (!board_.open.empty()) alike_ = with_unnamed_alike(board_);
  relabelling_.emplace(board_.open.empty() ? board_ : alike_, context_.budget);
  Workspace work = relabelling_->workspace();
  const int cells = work.shape.cells();
  // The beam does better than carrying does, so it takes over sooner.
  if (cells > undrifted_cells)
    drift(cells <= most_beam_cells ? handover_gain : 0.2, work, allowance_);
  peel_down_to(most_beam_cells, work, allowance_);
  prepared_ = work;
  if (cells > drifting_cells && cells <= most_beam_cells) drift(0.2, work, allowance_);
  finish_exactly(work, allowance_);
  offer(std::move(work.route), false);
}

void ApproximateSolver::adopt(const std::vector<MoveCode>& moves) {
  if (board_.blanks() == 1 && board_.has_usual_rules()) {
    Route route;
    for (const MoveCode move : moves) extend(route, direction_of(move));
    const Cost before = length();
    offer(std::move(route), false);
    is_adopted_ = length() < before;
  } else {
    offer_moves(moves);
  }
}

/// One beam from each end.
void ApproximateSolver::try_beams(std::size_t width, Cost longest) {
  std::array<std::optional<Route>, 2> routes;
  // Only on a plain board is each step of a route one move of cost 1.
  const Cost most = board_.blanks() == 1 && board_.has_usual_rules()
                        ? longest - std::ssize(prepared_->route)
                        : INT64_MAX;
  const Stop stop =
      allowance_.share(2, context_.setup.threads, [&](std::size_t end, NodeAllowance& allowance) {
        Workspace work = prepared_->rest(end == 1);
        for (;;) {
          const Cost left = most - std::ssize(work.route);
          const Workspace rest = work.rest();
          if (rest.manhattan() > left) return;
          const BeamRoute found = guided_beam(
              rest,
              {width, left, (context_.setup.threads + 1) / 2, board_.multi_tile ? turn_toll : 0},
              allowance);
          work.play(found.moves);
          if (found.solves) break;
          if (found.is_too_long) return;
          // Where the beam is lost, the lines that it could not finish are carried home.
          for (int lines = 1 + longer_side(rest.shape) / 40;
               lines > 0 && work.unsolved.shape.cells() > exact_cells;) {
            const std::uint64_t before = allowance.counts.generated;
            peel_line(work, allowance);
            lines -= allowance.counts.generated == before ? 0 : 1;
          }
          if (work.unsolved.shape.cells() > exact_cells) continue;
          finish_exactly(work, allowance);
          break;
        }
        routes[end] = end == 1 ? reversed(std::move(work.route)) : std::move(work.route);
      });
  for (const std::optional<Route>& rest : routes) {
    if (!rest) continue;
    Route route = prepared_->route;
    for (const Direction direction : *rest) extend(route, direction);
    offer(std::move(route), prepared_->route.empty());
  }
  if (stop != Stop::none) throw Stopped{stop};
}

void ApproximateSolver::try_width(std::size_t width) {
  const Stopwatch clock;
  if (!is_mostly_open(board_)) {
    try_beams(width, length() - 1);
  } else if (auto slides =
                 open_beam(board_, width * 4 / (board_.shape.cells() + 20) + 1, allowance_)) {
    best_by_beam_ |= offer_moves(moves_for_goal_and_metric(board_, std::move(*slides)));
  }
  if (width <= widest_) return;
  widest_ = width;
  seconds_of_widest_ = clock.seconds();
}

void ApproximateSolver::try_windows(std::size_t length, std::size_t width) {
  if (!best_route_) return;
  Route route = *best_route_;
  const Stop stop = until_stopped([&] {
    shorten_windows(route,
                    {length, 1 + static_cast<std::size_t>(random_.below(length)), width,
                     context_.setup.threads},
                    allowance_);
  });
  offer(std::move(route), best_by_beam_);
  if (stop != Stop::none) throw Stopped{stop};
}

void ApproximateSolver::offer(Route route, bool by_beam) {
  if (!offer_moves(moves_for_goal_and_metric(board_, relabelling_->real_moves(route)))) return;
  best_route_ = std::move(route);
  best_by_beam_ = by_beam;
  is_adopted_ = is_adopted_ && !by_beam;
}

bool ApproximateSolver::offer_moves(std::vector<MoveCode> moves) {
  const Cost cost = cost_of_moves(board_, moves);
  if (cost >= best_cost_) return false;
  best_ = std::move(moves);
  best_cost_ = cost;
  best_route_.reset();
  return true;
}

void ApproximateSolver::shorten(std::optional<std::size_t> width, Cost lower_bound) {
  // Near the goal a narrow beam seldom loses a move.
  const Workspace rest = prepared_->rest();
  const double share = std::clamp(static_cast<double>(rest.manhattan() - 55) / 18, 0.12, 1.0);
  const auto usual = static_cast<std::size_t>(share * beam_effort / likely_length(rest)) + 4;
  // Under a tight limit, a narrow beam first makes sure of a fair solution.
  const Limits& limits = context_.budget.limits();
  const bool is_tight = limits.seconds < 5 || limits.nodes < 200'000'000 ||
                        context_.budget.memory().available() < 200'000'000;
  if (is_tight && cost() > lower_bound) try_width(width.value_or(usual) / 30 + 1);
  if (cost() > lower_bound) try_width(width.value_or(usual));
  // Stretches this short are solved optimally. The beam's own moves seldom have such slack.
  for (int pass = 0; pass < 4 && is_adopted_ && cost() > lower_bound; ++pass) try_windows(24, 2000);
}

void ApproximateSolver::improve(Cost lower_bound) {
  const Budget& budget = context_.budget;
  if (widest_ == 0 && cost() > lower_bound) try_width(board_.shape.cells() > 36 ? 12 : 30);
  // Ever wider beams, of which the last takes most of the time.
  while (cost() > lower_bound && widest_ < widest_beam) {
    const double room = 0.75 * budget.seconds_left() / std::max(seconds_of_widest_, 1e-4);
    if (room < 1.5) break;
    const double growth = room > 60 ? 8 : room;
    try_width(
        std::min(static_cast<std::size_t>(static_cast<double>(widest_) * growth), widest_beam));
  }
  for (; cost() > lower_bound && best_route_; budget.check())
    try_windows(30 + random_.below(std::min<std::size_t>(best_.size(), 300)),
                std::max<std::size_t>(widest_ / 8, 20));
}

void ApproximateSolver::try_for(Cost length) {
  // A fit to a small part of what IDA* would spend on this bound. It depends on the board alone, so
  // that the solution does not depend on the tables at hand.
  const Cost hardness = 2 * length - first_bound(board_);
  const double width = std::min(1000 * std::exp2(static_cast<int>(hardness - 108) / 3), 2e6);
  if (width >= 1000 && this->length() > length) try_beams(static_cast<std::size_t>(width), length);
}

Solution ApproximateSolver::result() const {
  Solution solution;
  solution.moves = best_;
  solution.statistics = allowance_.counts;
  solution.algorithm = best_by_beam_ ? "beam" : "staged";
  solution.heuristic = "guided";
  solution.threads = context_.setup.threads;
  return solution;
}

}  // namespace puzzlesolve::lloyd
