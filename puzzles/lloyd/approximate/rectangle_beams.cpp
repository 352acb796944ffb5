#include "puzzles/lloyd/approximate/rectangle_beams.hpp"

#include <cmath>

#include "model/algorithms.hpp"
#include "puzzles/lloyd/approximate/goal_and_metric.hpp"
#include "puzzles/lloyd/approximate/guided_beam.hpp"
#include "puzzles/lloyd/approximate/relabelling.hpp"
#include "puzzles/lloyd/approximate/steps.hpp"
#include "puzzles/lloyd/approximate/waypoint_steering.hpp"
#include "puzzles/lloyd/search/engines.hpp"
#include "puzzles/lloyd/search/planner.hpp"
#include "puzzles/lloyd/space/open_goal.hpp"
#include "support/random.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// A rectangle this small is solved optimally in microseconds.
constexpr int exact_cells = 9;
constexpr int most_beam_cells = 10'000;
/// Up to here the beam does better from the start than after the drift.
constexpr int undrifted_cells = 1300;
/// The drift ends once a move brings the tiles less than this much nearer home.
constexpr double gain_before_beam = 0.42;
constexpr double gain_before_carrying = 0.2;
/// Under the multi-tile metric, a change of direction adds this to the score.
constexpr int turn_toll = 2000;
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

class RectangleBeams : public Approximator {
 public:
  RectangleBeams(const Board& board, BestSoFar& best, Context& context)
      : board_(board), best_(best), context_(context) {
    best.threads = context.setup.threads;
  }

  void find_any() override {
    constexpr int drifting_cells = 200;
    if (!board_.open.empty()) alike_ = with_unnamed_alike(board_);
    relabelling_.emplace(board_.open.empty() ? board_ : alike_, context_.budget);
    Workspace work = relabelling_->workspace();
    const int cells = work.shape.cells();
    if (cells > undrifted_cells)
      drift(cells <= most_beam_cells ? gain_before_beam : gain_before_carrying, work,
            best_.allowance);
    peel_down_to(most_beam_cells, work, best_.allowance);
    prepared_ = work;
    if (cells > drifting_cells && cells <= most_beam_cells)
      drift(gain_before_carrying, work, best_.allowance);
    finish_exactly(work, best_.allowance);
    offer(std::move(work.route), "staged");
  }

  void adopt(const std::vector<MoveCode>& moves) override {
    if (!counts_steps()) return offer_moves(moves, best_.algorithm);
    Route route;
    for (const MoveCode move : moves) extend(route, direction_of(move));
    offer(std::move(route), "staged");
  }

  [[nodiscard]] std::optional<std::size_t> usual_width(std::size_t round) const override {
    if (round > 0) return std::nullopt;
    // Near the goal a narrow beam seldom loses a move, so the effort rises between these distances.
    constexpr double near = 55;
    constexpr double far = 73;
    constexpr double least_share = 0.12;
    const Workspace rest = prepared_->rest();
    const double share =
        std::clamp((static_cast<double>(rest.manhattan()) - near) / (far - near), least_share, 1.0);
    return static_cast<std::size_t>(share * beam_effort / likely_length(rest)) + 4;
  }

  bool try_beam(std::size_t width) override {
    if (!is_mostly_open(board_)) {
      try_both_ends(width, std::ssize(best_.moves) - 1);
    } else if (auto slides = open_beam(board_, width * 4 / (board_.shape.cells() + 20) + 1,
                                       best_.allowance)) {
      offer_moves(moves_for_goal_and_metric(board_, std::move(*slides)), "beam");
    }
    return true;
  }

  bool try_stretches(std::size_t length, std::size_t width) override {
    if (!best_route_) return false;
    Route route = *best_route_;
    const Windows windows{length, 1 + static_cast<std::size_t>(random_.below(length)), width,
                          context_.setup.threads};
    const Stop stop = until_stopped([&] { shorten_windows(route, windows, best_.allowance); });
    offer(std::move(route), best_.algorithm);
    if (stop != Stop::none) throw Stopped{stop};
    return true;
  }

  /// The width is a fit to a small part of what IDA* would spend on this bound. It depends on the
  /// board alone, so that the solution does not depend on the tables at hand.
  void try_for(Cost length) override {
    constexpr Cost least_hardness = 108;
    constexpr int hardness_per_doubling = 3;
    constexpr double narrowest = 1000;
    constexpr double widest = 2e6;
    const Cost hardness = 2 * length - first_bound(board_);
    const int doublings = static_cast<int>(hardness - least_hardness) / hardness_per_doubling;
    if (doublings < 0 || std::ssize(best_.moves) <= length) return;
    try_both_ends(static_cast<std::size_t>(std::min(narrowest * std::exp2(doublings), widest)),
                  length);
  }

 private:
  /// Only then is each step of a route one move of cost 1.
  [[nodiscard]] bool counts_steps() const {
    return board_.blanks() == 1 && board_.has_usual_rules();
  }

  void finish_exactly(Workspace& work, NodeAllowance& allowance) const {
    peel_down_to(exact_cells, work, allowance);
    Budget budget({.limits = {.nodes = allowance.nodes_left()}});
    Context context{budget, context_.resources, {}};
    const Solution rest =
        make_engine(work.remainder(), {&algorithms::idastar}, context)->solve(context);
    allowance.add(rest);
    for (const MoveCode move : rest.moves) work.play(direction_of(move));
    allowance.check(work.route.size());
  }

  /// It returns nothing once the route is sure to have more than `most` steps.
  std::optional<Route> route_by_beam(Workspace work, std::size_t width, Cost most,
                                     NodeAllowance& allowance) const {
    constexpr int side_per_extra_line = 40;
    const unsigned threads = (context_.setup.threads + 1) / 2;
    do {
      const Cost left = most - std::ssize(work.route);
      const Workspace rest = work.rest();
      if (rest.manhattan() > left) return std::nullopt;
      const BeamRoute found =
          guided_beam(rest, {width, left, threads, board_.multi_tile ? turn_toll : 0}, allowance);
      work.play(found.moves);
      if (found.solves) return std::move(work.route);
      if (found.is_too_long) return std::nullopt;
      // Where the beam is lost, the lines that it could not finish are carried home.
      for (int lines = 1 + longer_side(rest.shape) / side_per_extra_line;
           lines > 0 && work.unsolved.shape.cells() > exact_cells;) {
        const std::uint64_t before = allowance.counts.generated;
        peel_line(work, allowance);
        lines -= allowance.counts.generated == before ? 0 : 1;
      }
    } while (work.unsolved.shape.cells() > exact_cells);
    finish_exactly(work, allowance);
    return std::move(work.route);
  }

  void try_both_ends(std::size_t width, Cost longest) {
    std::array<std::optional<Route>, 2> routes;
    const Cost most = counts_steps() ? longest - std::ssize(prepared_->route) : INT64_MAX;
    const Stop stop = best_.allowance.share(
        2, context_.setup.threads, [&](std::size_t end, NodeAllowance& allowance) {
          routes[end] = route_by_beam(prepared_->rest(end == 1), width, most, allowance);
        });
    if (routes[1]) routes[1] = reversed(std::move(*routes[1]));
    for (const std::optional<Route>& rest : routes) {
      if (!rest) continue;
      Route route = prepared_->route;
      for (const Direction direction : *rest) extend(route, direction);
      offer(std::move(route), prepared_->route.empty() ? "beam" : "staged");
    }
    if (stop != Stop::none) throw Stopped{stop};
  }

  void offer(Route route, std::string_view algorithm) {
    std::vector<MoveCode> moves =
        moves_for_goal_and_metric(board_, relabelling_->real_moves(route));
    const Cost cost = cost_of_moves(board_, moves);
    if (best_.offer(std::move(moves), cost, algorithm)) best_route_ = std::move(route);
  }

  void offer_moves(const std::vector<MoveCode>& moves, std::string_view algorithm) {
    if (best_.offer(moves, cost_of_moves(board_, moves), algorithm)) best_route_.reset();
  }

  const Board& board_;
  Board alike_;  ///< An open goal is solved on this board.
  BestSoFar& best_;
  Context& context_;
  std::optional<Relabelling> relabelling_;
  std::optional<Workspace> prepared_;  ///< The beam begins here.
  std::optional<Route> best_route_;    ///< This is the best solution, on the relabelled board.
  Random random_{1};
};

}  // namespace

std::unique_ptr<Approximator> rectangle_beams(const Board& board, BestSoFar& best,
                                              Context& context) {
  return std::make_unique<RectangleBeams>(board, best, context);
}

}  // namespace puzzlesolve::lloyd
