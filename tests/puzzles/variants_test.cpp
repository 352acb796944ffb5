// Open goals, costs, the multi-tile metric and lists of solutions, against a plain Dijkstra.
#include <doctest/doctest.h>

#include <set>

#include "helpers/boards.hpp"
#include "helpers/dijkstra.hpp"
#include "puzzles/clock/clock.hpp"
#include "puzzles/lloyd/board_source.hpp"
#include "puzzles/lloyd/generator.hpp"
#include "puzzles/lloyd/space/open_goal.hpp"
#include "puzzles/water/water.hpp"
#include "solver/solver_core.hpp"

namespace puzzlesolve::testing {
namespace {

/// In the order of the moves.
Edges<lloyd::Cells> pushes(const lloyd::Board& board, const lloyd::Cells& cells) {
  Edges<lloyd::Cells> edges;
  const auto [width, height] = board.shape;
  for (int hole = 0; hole < width * height; ++hole) {
    if (cells[hole] != 0) continue;
    for (const auto& [across, down] : {std::pair(0, -1), {-1, 0}, {1, 0}, {0, 1}}) {
      lloyd::Cells next = cells;
      for (int x = hole % width + across, y = hole / width + down;
           x >= 0 && y >= 0 && x < width && y < height; x += across, y += down) {
        const lloyd::Tile tile = std::exchange(next[y * width + x], 0);
        if (tile == 0) break;
        next[(y - down) * width + x - across] = tile;
        edges.emplace_back(next, board.costs.empty() ? 1 : board.costs[tile]);
        if (!board.multi_tile) break;
      }
    }
  }
  return edges;
}

/// A blind search may run out of nodes on a deep puzzle, but each method must finish on most.
class Finishes {
 public:
  void count(const Method& method, bool finished) {
    lead_[fmt::format("{} {} {}", method.algorithm->name, method.heuristic->name, method.weight)] +=
        finished ? 1 : -1;
  }
  void check() const {
    REQUIRE(lead_.size() > 10);
    for (const auto& entry : lead_) CHECK_MESSAGE(entry.second > 0, entry.first);
  }

 private:
  std::map<std::string, int> lead_;
};

/// Every method's answer, and the list of all solutions as the states along them.
template <class State>
void check_against(const Dijkstra<State>& truth, const Puzzle& puzzle, const PuzzleKind& kind,
                   Finishes& finishes) {
  INFO(puzzle.wording().start(), " to ", puzzle.wording().goal(), " ", puzzle.description());
  if (!truth.optimum) {
    REQUIRE(solve_puzzle(puzzle, {}).status == Status::unsolvable);
    return;
  }
  std::vector<Method> methods = optimal_methods(kind.heuristics);
  methods.insert(methods.end(), {{&algorithms::dfs},
                                 {&algorithms::greedy},
                                 {&algorithms::beam},
                                 {.algorithm = &algorithms::astar, .weight = 1.5},
                                 {.algorithm = &algorithms::idastar, .weight = 1.5}});
  for (const Method& method : methods) {
    const Solution solution = solve_puzzle(puzzle, {.method = method, .limits = {.nodes = 30'000}});
    INFO(method.algorithm->name, " ", method.heuristic->name, " ", method.weight);
    REQUIRE(solution.lower_bound <= truth.optimum);
    finishes.count(method, solution.stop != Stop::nodes);
    if (solution.stop == Stop::nodes && !method.is_automatic()) continue;
    const bool proves =
        method.algorithm->proves && !(puzzle.has_costs() && method.algorithm->counts_moves);
    REQUIRE((solution.solved() && (!solution.optimal || solution.cost == truth.optimum)));
    if (proves)
      REQUIRE((method.weight > 1 ? 2 * solution.cost <= 3 * *truth.optimum : solution.optimal));
  }
  constexpr std::size_t most = 50;
  std::vector<std::vector<State>> listed;
  SolverCore({}).list_solutions(puzzle, {.solutions = most}, {}, [&](const Solution& solution) {
    const auto playback = puzzle.playback();
    std::vector<State>& states = listed.emplace_back();
    for (const MoveCode move : solution.moves) {
      playback->play(move);
      states.emplace_back(playback->scene().values.begin(), playback->scene().values.end());
    }
  });
  REQUIRE(listed == truth.cheapest_paths(most));
}

}  // namespace

TEST_SUITE("variants") {
  TEST_CASE("boards, with each combination of an open goal, costs and the metric") {
    Finishes finishes;
    Random random(32);
    int unsolvable = 0;
    for (const char* const goal : {"1 2 3/4 5 0", "1 2/0 3/4 5", "0 1/2 3", "a a b/b . c",
                                   "1 2 3/. 4 .", "a b . c ./", "1 2/2 1"}) {
      for (int trial = 0; trial < (sanitized ? 6 : 60); ++trial) {
        lloyd::Board board = solved_board(goal);
        random.shuffle(board.start);
        board.multi_tile = trial % 3 == 1;
        while (trial % 3 == 2 && board.costs.size() < board.labels.size())
          board.costs.push_back(static_cast<Cost>(random.below(20)));
        while ((trial % 3 == 0 || trial % 2 == 0) && board.open.size() < board.goal.size())
          board.open.push_back(random.below(3) == 0);
        if (!board.open.empty()) lloyd::complete_goal(board);
        const Dijkstra<lloyd::Cells> truth(
            board.start, [&](const lloyd::Cells& cells) { return pushes(board, cells); },
            [&](const lloyd::Cells& cells) {
              for (int cell = 0; cell < board.shape.cells(); ++cell) {
                if (!board.is_open(cell) && cells[cell] != board.goal[cell]) return false;
              }
              return true;
            });
        const auto puzzle = lloyd::make_puzzle(board);
        REQUIRE(puzzle->solvability().why_not().has_value() == !truth.optimum);
        REQUIRE(lloyd::make_puzzle(lloyd::board_from_identity(puzzle->identity()))->identity() ==
                puzzle->identity());
        unsolvable += truth.optimum ? 0 : 1;
        check_against(truth, *puzzle, lloyd::kind(), finishes);
        Budget budget{Options()};
        Context context{budget, shared_resources()};
        REQUIRE(truth.agrees_with(puzzle->explore(0, context)));
      }
    }
    CHECK(unsolvable > 5);
    finishes.check();
  }

  TEST_CASE("tables for an open goal of several patterns lose no shortest solution") {
    Random random(42);
    for (int trial = 0; trial < (sanitized ? 2 : 20); ++trial) {
      lloyd::Board board = scrambled(board_with_blank_at({4, 3}, trial % 12), 30, random);
      while (board.open.size() < board.goal.size()) board.open.push_back(random.below(3) == 0);
      lloyd::complete_goal(board);
      const Solution plain = solve_board(board, {&algorithms::astar});
      const Solution tabled = solve_board(board, {&algorithms::idastar, &heuristics::small_tables});
      CHECK((tabled.heuristic == "pdb" && tabled.optimal && tabled.length() == plain.length()));
    }
  }

  TEST_CASE("jugs, with open goals and with costs") {
    Finishes finishes;
    using Amounts = std::vector<std::uint32_t>;
    Random random(33);
    for (int trial = 0; trial < (sanitized ? 40 : 400); ++trial) {
      water::Water water{.capacities = {},
                         .start = {},
                         .goal = water::Water::Goal::every_jug,
                         .pour_only = trial % 3 == 0,
                         .costs_volume = trial % 2 == 0};
      for (std::size_t jugs = 2 + random.below(2); jugs > 0; --jugs) {
        const std::uint32_t capacity = water.capacities.emplace_back(1 + random.below(8));
        water.start.push_back(static_cast<std::uint32_t>(random.below(capacity + 1)));
        water.amounts.push_back(random.below(2) == 0
                                    ? water::Water::any_amount
                                    : static_cast<Cost>(random.below(capacity + 1)));
      }
      const auto transfers = [&](const Amounts& at) {
        Edges<Amounts> edges;
        const auto add = [&](std::optional<std::size_t> from, std::optional<std::size_t> to) {
          const std::uint32_t units =
              std::min(from ? at[*from] : 99, to ? water.capacities[*to] - at[*to] : 99);
          if (units == 0 || from == to) return;
          Amounts& next = edges.emplace_back(at, water.costs_volume ? units : 1).first;
          if (from) next[*from] -= units;
          if (to) next[*to] += units;
        };
        for (std::size_t jug = 0; jug < at.size() && !water.pour_only; ++jug) {
          add(std::nullopt, jug);
          add(jug, std::nullopt);
        }
        for (std::size_t pair = 0; pair < at.size() * at.size(); ++pair)
          add(pair / at.size(), pair % at.size());
        return edges;
      };
      const auto is_goal = [&](const Amounts& at) {
        return std::equal(at.begin(), at.end(), water.amounts.begin(),
                          [](Cost has, Cost wants) { return wants < 0 || has == wants; });
      };
      check_against(Dijkstra<Amounts>(water.start, transfers, is_goal), *water::make_puzzle(water),
                    water::kind(), finishes);
    }
    finishes.check();
  }

  TEST_CASE("clocks with costs, where a step of 0 is free") {
    Finishes finishes;
    using Hour = std::vector<Cost>;
    Random random(34);
    for (int trial = 0; trial < (sanitized ? 30 : 200); ++trial) {
      const auto draw = [&](Cost count) { return static_cast<Cost>(random.below(count)); };
      const Cost hours = 1 + draw(30);
      const std::set steps = {draw(41) - 20, draw(41) - 20, draw(3) - 1};
      const clock::Clock clock{
          hours, 1 + draw(hours), 1 + draw(hours), {steps.begin(), steps.end()}, trial % 4 != 0};
      const auto turns = [&](const Hour& at) {
        Edges<Hour> edges;
        for (const Cost step : steps)
          edges.emplace_back(Hour{(at[0] - 1 + step + 20 * hours) % hours + 1},
                             clock.costs_hours ? std::abs(step) : 1);
        return edges;
      };
      check_against(
          Dijkstra<Hour>({clock.start}, turns, [&](const Hour& at) { return at[0] == clock.goal; }),
          *clock::make_puzzle(clock), clock::kind(), finishes);
    }
    finishes.check();
  }

  TEST_CASE("the tables and tuned searchers agree with plain search on larger boards") {
    Random random(35);
    for (const lloyd::Shape shape : {lloyd::Shape{3, 3}, {4, 2}, {2, 5}, {4, 3}}) {
      for (int trial = 0; trial < (sanitized ? 2 : 12); ++trial) {
        lloyd::Board board = scrambled(
            board_with_blank_at(shape, static_cast<int>(random.below(shape.cells()))), 34, random);
        board.multi_tile = trial % 2 == 0;
        while (!board.multi_tile && board.costs.size() < board.labels.size())
          board.costs.push_back(std::ssize(board.costs));
        const Method method{&algorithms::idastar, &heuristics::small_tables, Prune::duplicates};
        SearchTree tree{1};
        const Solution plain = solve_puzzle(*lloyd::make_puzzle(board), {method}, 1, {&tree});
        const Solution tuned = solve_board(board, method, 2);
        REQUIRE((tuned.optimal && tuned.cost == solve_board(board, {&algorithms::astar}).cost));
        REQUIRE((tuned.moves == plain.moves &&
                 tuned.statistics.generated == plain.statistics.generated &&
                 tuned.statistics.expanded == plain.statistics.expanded));
        if (sanitized && shape.cells() > 8) return;
      }
    }
  }

  TEST_CASE("large boards get a solution in the terms that were asked") {
    for (int kind = 0; kind < 6; ++kind) {
      lloyd::Board board =
          lloyd::BoardGenerator(board_with_blank_at({7, 6}, 41), kind).uniform(true);
      board.multi_tile = kind % 3 == 1;
      while (kind % 3 == 2 && board.costs.size() < board.labels.size())
        board.costs.push_back(std::ssize(board.costs));
      const Solution whole = solve_board({board.shape, board.start, board.goal}, {.beam_width = 30},
                                         1, {.nodes = 20'000});
      while ((kind == 0 || kind > 2) && board.open.size() < board.goal.size())
        board.open.push_back(board.open.size() >= (kind == 0 ? 30U : 7U));
      const Solution solution = solve_board(board, {.beam_width = 30}, 1, {.nodes = 20'000});
      CHECK((solution.solved() && !solution.optimal && solution.lower_bound < solution.cost));
      if (kind != 2) CHECK(solution.length() < whole.length());
    }
  }
}

}  // namespace puzzlesolve::testing
