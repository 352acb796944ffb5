// review_moves. The states are solved from the last to the first, since those near the end are the
// easy ones. Once the proofs have used up their effort, the other states get only bounds.
#include <map>

#include "solver/marking.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

/// This is a state that the moves pass, perhaps more than once.
struct Station {
  const SceneValues* values;
  std::size_t last_visit;  ///< So many moves have been played by then.
  std::optional<ReviewedState> verdict = std::nullopt;
};

class StationSource : public PuzzleSource {
 public:
  StationSource(const Puzzle& puzzle, const std::vector<Station>& stations, const Budget& whole)
      : puzzle_(puzzle), stations_(stations), whole_(whole) {}

  void open(const Opening& /*opening*/) override {}
  PendingJob next(const Budget& /*budget*/) override {
    if (issued_ == stations_.size() || is_closed || whole_.due() != Stop::none) return nullptr;
    return [this, state = stations_[issued_++].values] {
      return Job{"", puzzle_.starting_at(*state)};
    };
  }

  std::atomic<bool> is_closed = false;

 private:
  const Puzzle& puzzle_;
  const std::vector<Station>& stations_;
  const Budget& whole_;
  std::size_t issued_ = 0;
};

/// It gives each station its verdict.
class Judge {
 public:
  Judge(SolverCore& solver, const Puzzle& puzzle, const std::vector<MoveCode>& moves,
        Notation notation, Request request, Budget& budget)
      : solver_(solver),
        puzzle_(puzzle),
        moves_(moves),
        notation_(notation),
        request_(std::move(request)),
        budget_(budget) {
    request_.on_progress = [this](const Progress& /*of_one_state*/) { report_progress(); };
  }

  /// The latest station comes first.
  void judge(std::vector<Station>& stations) {
    stations_ = stations.size();
    prove(stations);
    if (!request_.must_prove && puzzle_.planner().can_approximate())
      approximate(std::span(stations).subspan(judged_));
  }

 private:
  void prove(std::vector<Station>& stations) {
    const std::uint64_t in_reach =
        puzzle_.planner().plan(request_, 0, {budget_, solver_.resources()}).nodes_in_reach;
    Request proving = request_;
    proving.must_prove = true;
    proving.limits.seconds = budget_.seconds_left();
    proving.limits.nodes = std::min(proving.limits.nodes, in_reach);

    StationSource source(puzzle_, stations, budget_);
    std::uint64_t nodes = 0;
    const auto keep = [&](const Outcome& outcome) {
      if (source.is_closed) return;
      take(outcome.solution, *outcome.job.puzzle, stations[judged_]);
      nodes += outcome.solution.statistics.generated;
      const bool is_proved = outcome.solution.status != Status::limit;
      judged_ += is_proved ? 1 : 0;
      source.is_closed = !is_proved || nodes > in_reach;
    };
    solver_.solve_all(source, proving, {keep, [] {}});
  }

  /// Each station begins with the moves that were played from it, and the solution of the station
  /// that they led to. If there is too little time for all, it skips some.
  void approximate(std::span<Station> stations) {
    constexpr double seconds_in_all = 1.5;
    constexpr double least_seconds = 0.02;
    constexpr double seconds_without_solution = 1;
    const auto count = static_cast<double>(stations.size());
    const Stopwatch clock;
    for (double index = 0; Station & station : stations) {
      const bool is_late = clock.seconds() > seconds_in_all * ++index / count;
      ++judged_;
      if ((is_late && index < count) || budget_.due() != Stop::none) continue;
      Request request = request_;
      request.known_solution = known_solution_from(station);
      request.limits.seconds = budget_.seconds_left();
      request.within_seconds = request.known_solution
                                   ? std::max(seconds_in_all / count, least_seconds)
                                   : seconds_without_solution;
      const std::unique_ptr<Puzzle> puzzle = puzzle_.starting_at(*station.values);
      take(solver_.solve(*puzzle, request), *puzzle, station);
    }
  }

  [[nodiscard]] std::optional<std::vector<MoveCode>> known_solution_from(
      const Station& station) const {
    if (!solved_visit_) return std::nullopt;
    std::vector<MoveCode> known;
    for (std::size_t move = station.last_visit; move < *solved_visit_; ++move)
      known.push_back(moves_[move]);
    known.insert(known.end(), solution_.begin(), solution_.end());
    return known;
  }

  void take(const Solution& solution, const Puzzle& puzzle, Station& station) {
    const Cost known_bound = station.verdict ? station.verdict->lower_bound : 0;
    ReviewedState state{std::max(solution.lower_bound, known_bound), std::nullopt,
                        solution.status == Status::unsolvable};
    if (solution.solved()) {
      state.upper_bound = solution.cost;
      solution_ = solution.moves;
      solved_visit_ = station.last_visit;
    }
    if (solution.optimal && !solution.moves.empty()) {
      state.best_move = MoveNamer(puzzle, notation_).next(solution.moves[0]);
      state.best_in_words = puzzle.wording().move_in_words(*station.values, solution.moves[0]);
    }
    station.verdict = std::move(state);
    report_progress();
  }

  void report_progress() {
    budget_.report({.activity = "reviewing",
                    .share = static_cast<double>(judged_) / static_cast<double>(stations_)});
  }

  SolverCore& solver_;
  const Puzzle& puzzle_;
  const std::vector<MoveCode>& moves_;
  Notation notation_;
  Request request_;
  Budget& budget_;
  std::size_t stations_ = 0;
  std::atomic<std::size_t> judged_ = 0;
  std::optional<std::size_t> solved_visit_;  ///< This is where `solution_` begins.
  std::vector<MoveCode> solution_;
};

void keep_at_most(std::optional<Cost>& bound, Cost cost) {
  bound = std::min(bound.value_or(cost), cost);
}

/// A move brings the goal nearer by its cost at most. One that can be undone takes it no further
/// away than that.
void tighten_bounds(Review& review, bool can_undo_moves) {
  for (std::size_t index = 0; index + 1 < review.size(); ++index) {
    const ReviewedState& state = review[index];
    ReviewedState& next = review[index + 1];
    next.lower_bound = std::max(next.lower_bound, state.lower_bound - state.move_cost);
    if (can_undo_moves && state.upper_bound)
      keep_at_most(next.upper_bound, *state.upper_bound + state.move_cost);
  }
  for (std::size_t index = review.size() - 1; index-- > 0;) {
    ReviewedState& state = review[index];
    const ReviewedState& next = review[index + 1];
    if (can_undo_moves)
      state.lower_bound = std::max(state.lower_bound, next.lower_bound - state.move_cost);
    state.loses_ground = next.is_dead_end && state.upper_bound;
    if (!next.upper_bound) continue;
    const Cost by_this_move = state.move_cost + *next.upper_bound;
    keep_at_most(state.upper_bound, by_this_move);
    if (state.remaining() && next.remaining()) state.lost = by_this_move - state.lower_bound;
    state.loses_ground = state.lost > 0;
  }
}

}  // namespace

Review review_moves(SolverCore& solver, const Puzzle& puzzle, const std::vector<MoveCode>& moves,
                    Notation notation, const Request& request, Budget& budget) {
  const std::unique_ptr<Playback> playback = puzzle.playback();
  constexpr std::size_t most_states = 100'000;
  constexpr std::size_t most_cells = 20'000'000;
  const std::size_t most_moves =
      std::min(most_states, most_cells / playback->scene().values.size());
  if (moves.size() > most_moves)
    throw InputError(
        format_text("a review of this puzzle has at most {}", count_of(most_moves, "move")));

  std::map<SceneValues, std::optional<std::size_t>> station_numbers;
  std::vector<decltype(station_numbers)::iterator> visits;
  Review review(moves.size() + 1);
  for (std::size_t index = 0; index <= moves.size(); ++index) {
    visits.push_back(station_numbers.try_emplace(playback->scene().values).first);
    if (index == moves.size()) break;
    review[index].played_move =
        puzzle.wording().move_name_at(visits.back()->first, moves[index], notation);
    review[index].played_in_words =
        puzzle.wording().move_in_words(visits.back()->first, moves[index]);
    const Cost before = playback->cost();
    playback->play(moves[index]);
    review[index].move_cost = playback->cost() - before;
  }
  std::vector<Station> stations;
  for (std::size_t index = visits.size(); index-- > 0;) {
    auto& [values, number] = *visits[index];
    if (number) continue;
    number = stations.size();
    stations.push_back({&values, index});
  }
  Judge(solver, puzzle, moves, notation, request, budget).judge(stations);

  for (std::size_t index = 0; index < visits.size(); ++index) {
    if (budget.due() == Stop::cancelled) throw Stopped{Stop::cancelled};
    Station& station = stations[visits[index]->second.value()];
    if (!station.verdict)
      station.verdict = {budget.due() == Stop::none
                             ? puzzle.starting_at(*station.values)->planner().lower_bound()
                             : 0};
    ReviewedState state = *station.verdict;
    state.played_move = std::move(review[index].played_move);
    state.played_in_words = std::move(review[index].played_in_words);
    state.move_cost = review[index].move_cost;
    review[index] = std::move(state);
  }
  tighten_bounds(review, puzzle.planner().can_undo_moves());
  return review;
}

}  // namespace puzzlesolve
