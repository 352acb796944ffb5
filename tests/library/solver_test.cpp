// The Solver's own duties, on a puzzle whose engine returns whatever the test says.
#include <doctest/doctest.h>

#include "formats/player.hpp"
#include "helpers/boards.hpp"
#include "model/moves/written_moves.hpp"
#include "puzzles/clock/clock.hpp"

/// This is the toy puzzle of docs/architecture.md.
namespace puzzlesolve::doubling {
PuzzleKind kind();
}  // namespace puzzlesolve::doubling

namespace puzzlesolve::testing {
namespace {

/// A clock from 1 to 3, whose stages end in turn as `results` say.
class ScriptedPuzzle : public Puzzle, Planner {
 public:
  ScriptedPuzzle(Plan plan, std::vector<Result<MoveCode>> results)
      : plan_(std::move(plan)), results_(std::move(results)) {}

  [[nodiscard]] std::string description() const override { return "scripted"; }

  [[nodiscard]] std::string identity() const override { return "scripted"; }
  [[nodiscard]] Solvability solvability() const override { return clock_->solvability(); }
  [[nodiscard]] std::unique_ptr<Playback> playback() const override { return clock_->playback(); }
  [[nodiscard]] const Wording& wording() const override { return clock_->wording(); }
  [[nodiscard]] const Planner& planner() const override { return *this; }
  [[nodiscard]] DistanceCounts<SceneValues> explore(std::size_t samples,
                                                    Context& context) const override {
    return clock_->explore(samples, context);
  }
  [[nodiscard]] Plan plan(const Request& /*request*/, unsigned /*first_level*/,
                          const Context& /*context*/) const override {
    return plan_;
  }
  [[nodiscard]] std::unique_ptr<Engine> engine(const Method& /*method*/,
                                               Context& context) const override {
    first_bounds.push_back(context.setup.from.bound);
    return std::make_unique<Scripted>(results_.at(first_bounds.size() - 1));
  }

  mutable std::vector<Cost> first_bounds;

 private:
  struct Scripted : Engine {
    explicit Scripted(const Result<MoveCode>& result) { solution.adopt(result); }
    Solution solve(Context& /*context*/) override { return solution; }
    [[nodiscard]] std::vector<Cost> estimates(const std::vector<MoveCode>& /*moves*/,
                                              const Budget& /*budget*/) const override {
      return {};
    }
    Solution solution;
  };

  std::unique_ptr<Puzzle> clock_ = clock::make_puzzle({12, 1, 3});
  Plan plan_;
  std::vector<Result<MoveCode>> results_;
};

Result<MoveCode> solved_by(std::vector<MoveCode> moves) {
  return {Status::solved, Stop::none, "", std::move(moves), true, 2, {}};
}
Result<MoveCode> stopped_by(Stop cause, Cost bound) {
  return {Status::limit, cause, "", {}, false, bound, {}};
}

}  // namespace

TEST_SUITE("library") {
  TEST_CASE("the manual's toy puzzle solves, replays its written moves, and has a page") {
    const PuzzleKind kind = doubling::kind();
    const std::unique_ptr<PuzzleSource> source = kind.make_source();
    Budget budget{Options()};
    SolverCore solver({});
    source->open({kind, action::solve, {"10"}, budget, budget, solver.resources(), nullptr});
    const Job job = source->next(budget)();
    const Solution solution = solver.solve(*job.puzzle, {});
    TextWriter moves;
    write_moves(*job.puzzle, solution.moves, Notation::blank, moves);
    const std::string text = moves.take();
    CHECK((solution.optimal && text == "add; double; add; double"));
    CHECK(read_solution(*job.puzzle, Input::of_text(text, "moves", budget), Notation::blank,
                        budget) == solution.moves);
    TextWriter page;
    write_player({job, solution}, Notation::blank, page);
    CHECK(page.take().find(R"("kind":"numbers")") != std::string::npos);
  }

  TEST_CASE("a plan climbs to the cheapest tables, once the search has cost as much") {
    using Climb = std::vector<std::pair<unsigned, std::uint64_t>>;
    const auto climb = [](const std::vector<Level>& levels, unsigned first, double most_cost) {
      Climb steps;
      for (const Stage& stage : stages_that_repay_tables(levels, first, most_cost))
        steps.emplace_back(stage.level, stage.node_budget);
      return steps;
    };
    const std::vector<Level> levels = {
        {{}, 1, 0}, {{}, 2, 100}, {{}, 1, std::nullopt}, {{}, 4, 1000}};
    CHECK(climb(levels, 0, INFINITY) == Climb{{0, 101}, {1, 501}, {3, unlimited}});
    CHECK(climb(levels, 2, 600) == Climb{{1, 301}});
    CHECK(climb({{{}, 1, 0}, {{}, 1, 100}, {{}, 1, 50}}, 0, INFINITY) ==
          Climb{{0, 51}, {2, unlimited}});
  }

  TEST_CASE("the Solver refuses an illegal move, and moves that fall short") {
    const auto solve = [](const std::vector<MoveCode>& moves) {
      return SolverCore({}).solve(ScriptedPuzzle({{{{&algorithms::bfs}}}}, {solved_by(moves)}), {});
    };
    CHECK(solve({0, 0}).solved());
    CHECK_THROWS_WITH_AS(solve({0, 7}),
                         "the search returned an illegal move: it is not one of this clock's steps",
                         std::logic_error);
    CHECK_THROWS_WITH_AS(solve({0, 1}), "the search's moves do not reach the goal",
                         std::logic_error);
  }

  TEST_CASE(
      "a plan goes on when a stage is out of its own nodes or of memory, and keeps the bound") {
    const Plan plan{{{{&algorithms::astar}},
                     {{&algorithms::idastar}, 100},
                     {{&algorithms::idastar}, unlimited, 1}}};
    const std::vector results = {stopped_by(Stop::memory, 1), stopped_by(Stop::nodes, 2),
                                 solved_by({0, 0})};
    const ScriptedPuzzle puzzle(plan, results);
    CHECK(SolverCore({}).solve(puzzle, {}).last_stage.level == 1);
    CHECK(puzzle.first_bounds == std::vector<Cost>{0, 1, 2});
    CHECK(SolverCore({}).solve(ScriptedPuzzle(plan, results), {.limits = {.nodes = 100}}).stop ==
          Stop::nodes);
    CHECK(SolverCore({}).solve(ScriptedPuzzle(plan, {stopped_by(Stop::time, 1)}), {}).stop ==
          Stop::time);
  }
}

}  // namespace puzzlesolve::testing
