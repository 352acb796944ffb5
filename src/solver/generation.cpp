// SolverCore::generate.
#include <random>
#include <set>

#include "model/moves/written_moves.hpp"
#include "solver/solver_core.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

/// It draws puzzles at one distance, or at any.
class Draws {
 public:
  Draws(SolverCore& solver, Generator& generator, const GenerateRequest& wanted,
        std::optional<Cost> distance)
      : solver_(solver),
        generator_(generator),
        wanted_(wanted),
        distance_(distance),
        seen_memory_(solver.resources().memory) {}

  /// It gives nothing once it seems hopeless to find one that has not come before.
  std::optional<std::string> next(Budget&& budget) {
    std::optional<std::string> start;
    level_ = 0;
    const Stop stop = until_stopped([&] {
      const std::unique_ptr<Puzzle> puzzle = wanted_.distinct ? draw_unseen(budget) : draw(budget);
      if (puzzle)
        start = wanted_.as_scrambles ? scramble_of(*puzzle, budget) : puzzle->wording().start();
    });
    if (stop == Stop::none) return start;
    if (stop == Stop::cancelled || !distance_) throw Stopped{stop};
    give_up(describe(stop), stop == Stop::time ? ", or a longer --time-limit" : "");
  }

 private:
  /// It gives a solution, played backwards. At a given distance it is a shortest one.
  std::string scramble_of(const Puzzle& puzzle, Budget& budget) {
    const auto solve = [&](const Puzzle& drawn) {
      Solution solution =
          solver_.solve(drawn, {.must_prove = distance_.has_value()}, budget, level_);
      if (!solution.solved()) throw Stopped{solution.stop};
      return solution;
    };
    Context context{budget, solver_.resources()};
    const std::vector<MoveCode> moves = generator_.scramble_of(puzzle, solve, context);
    TextWriter line;
    write_moves(*puzzle.starting_at(puzzle.playback()->scene().goal), moves, wanted_.notation,
                line);
    return line.take();
  }

  std::unique_ptr<Puzzle> draw(Budget& budget) {
    budget.check();
    budget.report({.activity = "generating"});
    Context context{budget, solver_.resources()};
    if (!distance_) return generator_.draw_any(!wanted_.unsolvable, context);
    const auto prove = [&](const Puzzle& puzzle) {
      Solution solution = solver_.solve(puzzle, {.must_prove = true}, budget, level_);
      level_ = solution.last_stage.level;
      return solution;
    };
    std::unique_ptr<Puzzle> puzzle = generator_.draw_at(*distance_, prove, context);
    if (!puzzle) give_up("none turned up in thousands of tries", "");
    return puzzle;
  }

  std::unique_ptr<Puzzle> draw_unseen(Budget& budget) {
    // If one puzzle is left, so many even draws miss it once in 10^13 times.
    for (std::size_t tries = 0; tries < 30 * (seen_.size() + 1); ++tries) {
      std::unique_ptr<Puzzle> puzzle = draw(budget);
      const std::string start = puzzle->wording().start();
      if (!seen_.insert(start).second) continue;
      seen_memory_.set(seen_.size() * (96 + start.size()));
      return puzzle;
    }
    return nullptr;
  }

  [[noreturn]] void give_up(std::string_view cause, std::string_view more_advice) const {
    throw OutOfReach(
        format_text("a board at distance {} is out of reach: {}; try a smaller distance{}",
                    *distance_, cause, more_advice));
  }

  SolverCore& solver_;
  Generator& generator_;
  const GenerateRequest& wanted_;
  std::optional<Cost> distance_;
  unsigned level_ = 0;
  std::set<std::string> seen_;
  MemoryReservation seen_memory_;
};

}  // namespace

void SolverCore::generate(PuzzleSource& source, const std::vector<std::string>& operands,
                          const GenerateRequest& wanted, const Request& request,
                          const std::function<void(const std::string&)>& visit) {
  Budget preparing = budget_for(request);
  const std::unique_ptr<Generator> generator =
      source.generator(operands, wanted.seed ? *wanted.seed : std::random_device()(), preparing);
  std::vector<std::string> shortfalls;
  const auto draw_all = [&](std::optional<Cost> distance) {
    Draws draws(*this, *generator, wanted, distance);
    for (std::uint64_t made = 0; made < wanted.count; ++made) {
      const std::optional<std::string> start = draws.next(budget_for(request));
      if (!start) {
        shortfalls.push_back(count_of(made, "distinct board") +
                             (distance ? format_text(" at distance {}", *distance) : ""));
        return;
      }
      visit(*start);
    }
  };
  if (wanted.distances.empty()) draw_all(std::nullopt);
  for (const auto& [first, last] : wanted.distances) {
    for (Cost distance = first; distance <= last; ++distance) draw_all(distance);
  }
  if (shortfalls.empty()) return;
  throw InputError(format_text(
      "--count asks for {}, but only {} turned up; ask for fewer, or leave out --distinct",
      with_commas(wanted.count), fmt::join(shortfalls, ", ")));
}

}  // namespace puzzlesolve
