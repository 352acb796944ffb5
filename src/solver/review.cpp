// review_moves. The states are solved as a batch, from the last to the first, since those near the
// end are the easy ones. From the first that is out of reach on, there are only bounds.
#include <map>
#include <ranges>
#include <set>

#include "solver/marking.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

/// These are the distinct states, the latest first.
class StatesToSolve : public PuzzleSource {
 public:
  StatesToSolve(const Puzzle& puzzle, const std::vector<const SceneValues*>& states,
                const Budget& whole)
      : puzzle_(puzzle), states_(states), whole_(whole) {}

  void open(const Opening& /*opening*/) override {}
  PendingJob next(const Budget& /*budget*/) override {
    if (issued_ == states_.size() || is_closed || whole_.due() != Stop::none) return nullptr;
    return [this, state = states_[issued_++]] { return Job{"", puzzle_.starting_at(*state)}; };
  }

  std::atomic<bool> is_closed = false;

 private:
  const Puzzle& puzzle_;
  const std::vector<const SceneValues*>& states_;
  const Budget& whole_;
  std::size_t issued_ = 0;
};

ReviewedState judged_by(const Solution& solution, const Puzzle& puzzle, Notation notation) {
  ReviewedState state{solution.lower_bound, std::nullopt, solution.status == Status::unsolvable};
  if (solution.solved()) state.upper_bound = solution.cost;
  if (solution.optimal && !solution.moves.empty())
    state.best_move = MoveNamer(puzzle, notation).next(solution.moves[0]);
  return state;
}

Request request_for_proofs(SolverCore& solver, const Puzzle& puzzle, const Request& request,
                           Budget& budget) {
  constexpr std::uint64_t nodes_in_reach = 20'000'000;
  const Plan plan = puzzle.planner().plan(request, 0, {budget, solver.resources()});
  Request proving = request;
  proving.must_prove = true;
  proving.limits.seconds = budget.seconds_left();
  if (plan.approximation == Plan::Approximation::first)
    proving.limits.nodes = std::min(proving.limits.nodes, nodes_in_reach);
  return proving;
}

/// A move brings the goal nearer by its cost at most.
void tighten_bounds(Review& review) {
  for (std::size_t index = 0; index + 1 < review.size(); ++index) {
    ReviewedState& next = review[index + 1];
    next.lower_bound =
        std::max(next.lower_bound, review[index].lower_bound - review[index].move_cost);
  }
  for (std::size_t index = review.size() - 1; index-- > 0;) {
    ReviewedState& state = review[index];
    const ReviewedState& next = review[index + 1];
    state.loses_ground = next.is_dead_end && state.upper_bound;
    if (!next.upper_bound) continue;
    const Cost by_this_move = state.move_cost + *next.upper_bound;
    state.upper_bound = std::min(state.upper_bound.value_or(by_this_move), by_this_move);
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

  std::map<SceneValues, std::optional<ReviewedState>> judged;
  std::vector<const SceneValues*> states;
  Review review(moves.size() + 1);
  for (std::size_t index = 0; index <= moves.size(); ++index) {
    states.push_back(&judged.try_emplace(playback->scene().values).first->first);
    if (index == moves.size()) break;
    review[index].played_move =
        puzzle.wording().move_name_at(*states.back(), moves[index], notation);
    const Cost before = playback->cost();
    playback->play(moves[index]);
    review[index].move_cost = playback->cost() - before;
  }
  std::vector<const SceneValues*> unsolved;
  std::set<const SceneValues*> listed;
  for (const SceneValues* const state : std::views::reverse(states)) {
    if (listed.insert(state).second) unsolved.push_back(state);
  }

  StatesToSolve source(puzzle, unsolved, budget);
  std::size_t reported = 0;
  const auto keep = [&](const Outcome& outcome) {
    if (source.is_closed) return;
    judged[*unsolved[reported++]] = judged_by(outcome.solution, *outcome.job.puzzle, notation);
    source.is_closed = outcome.solution.status == Status::limit;
  };
  solver.solve_all(source, request_for_proofs(solver, puzzle, request, budget), {keep, [] {}});
  if (source.is_closed && puzzle.planner().can_approximate() && !request.must_prove)
    judged[*states[0]] = judged_by(solver.solve(puzzle, request, budget, 0), puzzle, notation);

  for (std::size_t index = 0; index < states.size(); ++index) {
    if (budget.due() == Stop::cancelled) throw Stopped{Stop::cancelled};
    std::optional<ReviewedState>& known = judged[*states[index]];
    if (!known)
      known = {budget.due() == Stop::none
                   ? puzzle.starting_at(*states[index])->planner().lower_bound()
                   : 0};
    ReviewedState state = *known;
    state.played_move = std::move(review[index].played_move);
    state.move_cost = review[index].move_cost;
    review[index] = std::move(state);
  }
  tighten_bounds(review);
  return review;
}

}  // namespace puzzlesolve
