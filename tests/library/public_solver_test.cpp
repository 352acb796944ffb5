// The public Solver, from C++ and from C.
#include <doctest/doctest.h>

#include <cmath>

#include "helpers/sandbox.hpp"
#include "puzzlesolve/puzzlesolve.h"
#include "puzzlesolve/solver.hpp"

namespace puzzlesolve::testing {
namespace {

double misplaced_tiles(const Grid& grid) {
  int count = 0;
  for (int cell = 0; cell < std::ssize(grid.tiles); ++cell)
    count += grid.tiles[cell] != 0 && grid.tiles[cell] != cell + 1 ? 1 : 0;
  return count;
}

}  // namespace

TEST_SUITE("library") {
  TEST_CASE("the Solver takes numbers and the command's options, and no paths") {
    const Solver solver({.cache_folder = ""});
    const Grid board{3, {1, 2, 3, 4, 0, 6, 7, 5, 8}};
    const Answer answer =
        solver.solve({.board = board, .options = {{"algo", "a*"}, {"notation", "number"}}});
    CHECK((answer.moves == std::vector<std::string>{"5", "8"} && answer.optimal &&
           answer.algorithm == "astar"));
    CHECK(solver.solve({.board = board, .goal = Grid{3, {-1, 0, -1, -1, -1, -1, -1, -1, -1}}})
              .text("moves") == "U");
    CHECK(solver.solve({.board = Grid{2, {2, 2, 1, 0, 1, 2}}, .goal = Grid{2, {2, 2, 0, 1, 1, 2}}})
              .text("moves") == "L");
    CHECK(solver
              .solve(
                  {.puzzle = "water", .operands = {"4", "3", "5"}, .options = {{"cost", "volume"}}})
              .cost == 19);
    CHECK(solver.generate({.operands = {"3x3"}, .options = {{"seed", "1"}}}) ==
          std::vector<std::string>{"3 5 4/1 7 0/2 8 6"});
    CHECK(lines_of(solver.compare({.board = board, .options = {{"algo", "bfs,ucs"}}}, "csv"))
              .size() == 3);

    const Sandbox box;
    box.write("goal", "1 2 3/4 5 6/7 8 0");
    for (const Query& bad :
         std::vector<Query>{{},
                            {.operands = {box.path("goal")}},
                            {.board = board, .options = {{"goal", box.path("goal")}}},
                            {.board = Grid{2, {1, 2, 0}}},
                            {.board = board, .options = {{"optimal", "no"}}},
                            {.board = board, .options = {{"solutions", "2"}}},
                            {.puzzle = "cube"}})
      CHECK_THROWS_AS(static_cast<void>(solver.solve(bad)), std::invalid_argument);
  }

  TEST_CASE("a caller's heuristic guides every algorithm, and proves only if it is vouched for") {
    const Solver solver({.cache_folder = ""});
    for (const std::string algorithm : {"astar", "idastar", "bae", "greedy", "beam"}) {
      Query query{.board = Grid{3, {4, 1, 3, 7, 2, 6, 0, 5, 8}},
                  .options = {{"algo", algorithm}},
                  .heuristic = misplaced_tiles};
      const Answer doubted = solver.solve(query);
      CHECK((doubted.length() == 6 && !doubted.optimal && doubted.heuristic == "own"));
      query.is_admissible = true;
      CHECK(solver.solve(query).optimal);
      CHECK(doubted.notes.empty() == (algorithm != "bae"));
      query.heuristic = [](const Grid&) { return std::nan(""); };
      CHECK_THROWS_AS((void)solver.solve(query), std::invalid_argument);
    }
  }

  TEST_CASE("a heuristic is held to the true distances") {
    const auto flaw_of = [](const std::function<double(const Grid&)>& heuristic) {
      return Solver({.cache_folder = ""})
          .check_heuristic({.options = {{"size", "3x2"}}, .heuristic = heuristic});
    };
    CHECK_FALSE(flaw_of(misplaced_tiles));
    const HeuristicFlaw high =
        flaw_of([](const Grid& grid) { return 1.5 * misplaced_tiles(grid); }).value();
    CHECK((high.estimate == 1.5 && high.distance == 1 && !high.neighbour));
    const HeuristicFlaw jumpy = flaw_of([](const Grid& grid) {
                                  return grid.tiles[0] == 0 ? misplaced_tiles(grid) : 0;
                                }).value();
    CHECK((jumpy.board.tiles[0] == 0 && jumpy.neighbour &&
           jumpy.estimate > jumpy.neighbour_estimate + 1));
  }

  TEST_CASE("C gets codes and messages, progress, cancellation and lists") {
    const std::unique_ptr<puzzlesolve_solver, void (*)(puzzlesolve_solver*)> solver(
        puzzlesolve_solver_new(2, 0, ""), puzzlesolve_solver_free);
    const std::unique_ptr<puzzlesolve_query, void (*)(puzzlesolve_query*)> query(
        puzzlesolve_query_new("lloyd"), puzzlesolve_query_free);
    const auto outcome = [&] {
      puzzlesolve_answer* const answer = puzzlesolve_solve(solver.get(), query.get());
      const char* const moves = puzzlesolve_answer_text(answer, "moves");
      std::string text = std::to_string(puzzlesolve_answer_status(answer)) + " " +
                         (moves != nullptr ? moves : "") + puzzlesolve_answer_message(answer);
      puzzlesolve_answer_free(answer);
      return text;
    };
    puzzlesolve_query_board(query.get(), std::array{1, 1, 3, 0}.data(), 2, 2);
    CHECK((outcome().starts_with("2 ") && has(outcome(), "tile 1 is repeated")));
    puzzlesolve_query_board(query.get(), std::array{2, 1, 3, 0}.data(), 2, 2);
    CHECK(outcome().starts_with("1 tiles on a 2x2"));

    puzzlesolve_query_board(
        query.get(), std::array{1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 0}.data(), 4, 4);
    puzzlesolve_query_option(query.get(), "node-limit", "10");
    CHECK(outcome() == "3 the node limit was reached");
    puzzlesolve_query_option(query.get(), "node-limit", nullptr);
    puzzlesolve_query_cancel(query.get());
    CHECK(outcome() == "130 interrupted");
    int calls = 0;
    puzzlesolve_query_progress(
        query.get(),
        [](void* count, const char*, std::int64_t, std::uint64_t) {
          return ++*static_cast<int*>(count) / 2;
        },
        &calls);
    CHECK((outcome() == "130 interrupted" && calls >= 2));

    puzzlesolve_query_progress(query.get(), nullptr, nullptr);
    puzzlesolve_query_board(query.get(), std::array{0, 3, 2, 1}.data(), 2, 2);
    for (const int wanted : {1, 9}) {
      int left = wanted;
      puzzlesolve_solve_each(
          solver.get(), query.get(),
          [](void* count, puzzlesolve_answer*) { return --*static_cast<int*>(count) == 0 ? 1 : 0; },
          &left);
      CHECK(wanted - left == std::min(wanted, 2));
    }
    CHECK(outcome() == "0 RDLURD");
    puzzlesolve_query_board(query.get(), nullptr, 2, 2);
    CHECK(outcome() == "2 a board needs from 1 to 65,535 tiles");
    puzzlesolve_query_board(query.get(), std::array{1, 2, 0, 3}.data(), 2, 2);
    CHECK(outcome() == "0 R");
    puzzlesolve_query_option(query.get(), nullptr, "");
    puzzlesolve_query_option(query.get(), "algo", "bfs");
    CHECK(outcome().starts_with("2 "));
    CHECK(outcome() == "0 R");
  }
}

}  // namespace puzzlesolve::testing
