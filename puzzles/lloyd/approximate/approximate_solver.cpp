#include "puzzles/lloyd/approximate/approximate_solver.hpp"

#include <cmath>

#include "model/algorithms.hpp"
#include "puzzles/lloyd/approximate/drift.hpp"
#include "puzzles/lloyd/approximate/guided_beam.hpp"
#include "puzzles/lloyd/approximate/stages.hpp"
#include "puzzles/lloyd/exact/engines.hpp"
#include "support/budget.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// A rectangle this small is solved optimally in microseconds.
constexpr int exact_cells = 9;
/// On smaller boards the beam moves tiles more cheaply than drifting does.
constexpr int drifting_cells = 200;
constexpr int usual_horizon = 32;
constexpr int longest_horizon = 256;
/// Each of the two beams holds about this many states in all, which takes a second.
constexpr double beam_effort = 15e6;
constexpr std::size_t widest_beam = 100'000'000;

std::size_t usual_width(const Board& rest) {
  const double cells = rest.shape.cells();
  const auto manhattan =
      static_cast<double>(Workspace::between(rest.shape, rest.start, rest.goal).manhattan());
  // A fit to the lengths that the beam finds, and to what a state costs as boards grow.
  const double length =
      std::max(manhattan * (1.25 + cells / 220), std::min(12 * cells, 6 * manhattan));
  return static_cast<std::size_t>(beam_effort / (1 + cells / 300) / std::max(length, 80.0)) + 50;
}

}  // namespace

ApproximateSolver::ApproximateSolver(const Board& board, Context& context)
    : board_(board), context_(context), effort_{context.budget} {}

Workspace ApproximateSolver::prepare(int horizon) {
  Workspace work = relabelling_->workspace();
  const Shape shape = work.shape;
  if (shape.cells() > drifting_cells) {
    // The beam does better than carrying does, so it takes over sooner.
    const double least_gain = shape.cells() <= max_beam_cells ? 0.3 : 0.2;
    drift(std::min(horizon, std::max(shape.width, shape.height) * 4 / 5), least_gain, work,
          effort_);
  }
  peel_down_to(max_beam_cells, work, effort_);
  return work;
}

void ApproximateSolver::finish_exactly(Workspace& work, Effort& effort) const {
  peel_down_to(exact_cells, work, effort);
  Budget budget({.limits = {.nodes = effort.nodes_left()}});
  Context context{budget, context_.resources, {}};
  const Solution rest =
      make_engine(work.remainder(), {&algorithms::idastar}, best_instruction_set(), context)
          ->solve(context);
  effort.add(rest);
  for (const MoveCode move : rest.moves) work.play(direction_of(move));
  effort.check(work.route.size());
}

std::size_t ApproximateSolver::find_any() {
  relabelling_.emplace(board_, context_.budget);
  prepared_ = prepare(usual_horizon);
  Workspace work = *prepared_;
  finish_exactly(work, effort_);
  offer(work.route, false);
  return best_->size();
}

Route ApproximateSolver::beam_route(const Board& board, bool backwards, std::size_t width,
                                    Effort& effort) const {
  Workspace work = backwards ? Workspace::between(board.shape, board.goal, board.start)
                             : Workspace::between(board.shape, board.start, board.goal);
  while (work.unsolved.shape.cells() > exact_cells) {
    const Result<Direction> found =
        guided_beam(work.remainder(), width, effort.nodes_left(), effort.budget);
    effort.add(found);
    effort.check(0);
    work.play(found.moves);
    // Where the beam is stuck, the line that it could not finish is carried home.
    for (const std::uint64_t before = effort.counts.generated;
         effort.counts.generated == before && work.unsolved.shape.cells() > exact_cells;) {
      peel_line(work, effort);
    }
  }
  finish_exactly(work, effort);
  if (backwards) {
    std::reverse(work.route.begin(), work.route.end());
    std::transform(work.route.begin(), work.route.end(), work.route.begin(), opposite);
  }
  return std::move(work.route);
}

/// One beam from each end. They are independent, so two threads only save time.
void ApproximateSolver::try_beams(std::size_t width) {
  const Board rest = prepared_->remainder();
  const std::uint64_t share = effort_.nodes_left() / 2;
  std::array efforts = {Effort{context_.budget, share}, Effort{context_.budget, share}};
  std::array<Route, 2> routes;
  std::array<Stop, 2> stops{};
  parallel_for(2, context_.setup.threads, [&](std::size_t end) {
    stops[end] =
        until_stopped([&] { routes[end] = beam_route(rest, end == 1, width, efforts[end]); });
  });
  for (std::size_t end = 0; end < 2; ++end) {
    effort_.counts.generated += efforts[end].counts.generated;
    effort_.counts.expanded += efforts[end].counts.expanded;
    if (stops[end] != Stop::none) continue;
    Workspace work = *prepared_;
    work.play(routes[end]);
    offer(work.route, true);
  }
  if (const Stop stop = std::max(stops[0], stops[1]); stop != Stop::none) throw Stopped{stop};
}

/// Tries again and again with more effort, each time as much as still fits in the time.
void ApproximateSolver::improve(std::size_t width, double seconds_each) {
  for (int horizon = usual_horizon;; context_.budget.check()) {
    const double growth = std::clamp(0.6 * context_.budget.seconds_left() / seconds_each, 0.3, 8.0);
    width = std::clamp<std::size_t>(static_cast<std::size_t>(static_cast<double>(width) * growth),
                                    50, widest_beam);
    if (board_.shape.cells() > max_beam_cells) {
      horizon = horizon < longest_horizon ? horizon + 8 : usual_horizon + 1;
      Workspace other = prepare(horizon);
      const bool is_better = other.route.size() < prepared_->route.size();
      if (is_better) prepared_ = std::move(other);
    }
    const Stopwatch clock;
    const Stop stop = until_stopped([&] { try_beams(width); });
    seconds_each = std::max(clock.seconds(), 1e-3);
    if (stop != Stop::none) throw Stopped{stop};
  }
}

void ApproximateSolver::offer(const Route& route, bool by_beam) {
  std::vector<MoveCode> moves = relabelling_->real_moves(route);
  if (best_ && best_->size() <= moves.size()) return;
  best_ = std::move(moves);
  best_by_beam_ = by_beam;
}

void ApproximateSolver::shorten(const Request& request, Solution& solution) {
  effort_.counts.generated += solution.statistics.generated;
  effort_.counts.expanded += solution.statistics.expanded;
  const auto proved = [&] { return std::ssize(*best_) <= solution.lower_bound; };
  const std::size_t width = request.method.beam_width.value_or(usual_width(prepared_->remainder()));
  const Stopwatch clock;
  Stop stop = until_stopped([&] {
    // Under a tight limit, a narrow beam first makes sure of a fair solution.
    const Limits& limits = context_.budget.limits();
    const bool is_tight = limits.seconds < 5 || limits.nodes < 200'000'000 ||
                          context_.budget.memory().available() < 200'000'000;
    if (is_tight && !proved()) try_beams(width / 30 + 1);
    if (!proved()) try_beams(width);
  });

  if (stop == Stop::none && request.improve_seconds > 0 && !proved()) {
    const Limits part{.seconds = context_.budget.seconds_used() + request.improve_seconds};
    stop = until_stopped(
        [&] { context_.budget.within(part, [&] { improve(width, clock.seconds()); }); });
    if (stop == Stop::time) stop = context_.budget.due();
  }
  if (stop != Stop::none)
    solution.notes.push_back(fmt::format("stopped shortening: {}", describe(stop)));

  solution.status = Status::solved;
  solution.stop = stop;
  solution.reason.clear();
  solution.optimal = proved();
  solution.moves = std::move(*best_);
  solution.statistics = effort_.counts;
  const bool beam_alone = best_by_beam_ && prepared_->route.empty();
  solution.algorithm = beam_alone ? "beam" : "staged";
  solution.heuristic = "guided";
  solution.kernel = "generic";
  solution.threads = std::min(context_.setup.threads, 2U);
}

}  // namespace puzzlesolve::lloyd
