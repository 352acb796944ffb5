// Short solutions for large boards, and the generator. `solve_board` replays every solution.
#include <doctest/doctest.h>

#include <set>

#include "helpers/boards.hpp"
#include "puzzles/lloyd/approximate/rectangle_beams.hpp"
#include "puzzles/lloyd/approximate/workspace.hpp"
#include "puzzles/lloyd/generator.hpp"
#include "support/errors.hpp"

namespace puzzlesolve::testing {
namespace {

/// The three named goals, a random one, one with repeated tiles, and ones with more blanks.
lloyd::Board goal_of_kind(lloyd::Shape shape, int kind, Random& random) {
  lloyd::Board board = lloyd::numbered_board(shape, static_cast<lloyd::NamedGoal>(kind % 3));
  if (kind < 3) return board;
  const int blanks = kind == 5 ? 2 : kind == 6 ? shape.cells() / 3 : 1;
  const int kinds = kind == 4 || kind == 6 ? 2 + static_cast<int>(random.below(shape.cells() - 3))
                                           : shape.cells();
  for (int cell = 0; cell < shape.cells(); ++cell) {
    board.goal[cell] = static_cast<lloyd::Tile>(cell < blanks ? 0 : (cell - blanks) % kinds + 1);
  }
  random.shuffle(board.goal);
  return board;
}

bool replays(const lloyd::Board& board, const std::vector<MoveCode>& moves) {
  const auto playback = lloyd::make_puzzle(board)->playback();
  return std::none_of(moves.begin(), moves.end(),
                      [&](MoveCode move) { return playback->play(move).has_value(); }) &&
         playback->at_goal();
}

/// Without the try for a proof, and with a beam so narrow that it often needs rescuing.
Solution staged(const lloyd::Board& board, std::size_t width) {
  Budget budget{Options()};
  Context context{budget, shared_resources()};
  BestSoFar best{{budget}};
  const std::unique_ptr<Approximator> beams = lloyd::rectangle_beams(board, best, context);
  beams->find_any();
  if (width > 0) beams->try_beam(width);
  Solution solution;
  solution.moves = std::move(best.moves);
  return solution;
}

}  // namespace

TEST_SUITE("approximate") {
  TEST_CASE("the staged solver solves every shape, goal and kind of tile") {
    std::vector<lloyd::Shape> shapes = {{2, 30}, {30, 2}, {3, 90}, {150, 2}, {23, 21}};
    for (int width = 2; width <= 12; width += sanitized ? 5 : 1) {
      for (int height = width == 2 ? 3 : 2; height <= 12; ++height)
        shapes.push_back({width, height});
    }
    Random random(19);
    for (const lloyd::Shape shape : shapes) {
      for (int kind = 0; kind < 7; ++kind) {
        const lloyd::Board board =
            lloyd::BoardGenerator(goal_of_kind(shape, kind, random), random.next()).uniform(true);
        INFO(shape.name(), " kind ", kind);
        const Solution first = staged(board, 0);
        const Solution shortened = staged(board, 8);
        REQUIRE(replays(board, first.moves));
        REQUIRE(replays(board, shortened.moves));
        REQUIRE(shortened.length() <= first.length());
      }
    }
  }

  TEST_CASE("auto solves 2x2 boards and lines, which have no stages, optimally") {
    Random random(20);
    for (const lloyd::Shape shape :
         {lloyd::Shape{2, 2}, lloyd::Shape{60, 1}, lloyd::Shape{1, 25}}) {
      for (int kind = 0; kind < 7; ++kind) {
        const Solution solution = solve_board(
            lloyd::BoardGenerator(goal_of_kind(shape, kind, random), random.next()).uniform(true),
            {});
        CHECK((solution.solved() && solution.optimal));
      }
    }
  }

  TEST_CASE("auto proves an easy board of any size, and labels the rest") {
    Random random(21);
    const Solution easy =
        solve_board(scrambled(board_with_blank_at({60, 50}, 1234), 30, random), {});
    CHECK((easy.optimal && easy.length() <= 30));

    const lloyd::Board hard =
        lloyd::BoardGenerator(board_with_blank_at({6, 6}, 35), 1).uniform(true);
    const Method quick{.beam_width = 300};
    const Solution one = solve_board(hard, quick, 1, {.nodes = 900'000});
    const Solution two = solve_board(hard, quick, 2, {.nodes = 900'000});
    CHECK((one.solved() && !one.optimal && one.lower_bound > 80 && one.lower_bound < one.length()));
    CHECK((one.moves == two.moves && one.statistics.generated == two.statistics.generated));
    CHECK(
        solve_puzzle(*lloyd::make_puzzle(hard), {.must_prove = true, .limits = {.nodes = 900'000}})
            .status == Status::limit);
  }

  TEST_CASE("solutions are far shorter than carrying one tile at a time" *
            doctest::skip(sanitized)) {
    for (const auto& [side, most] : {std::pair(10, 1.7), std::pair(60, 2.3)}) {
      const lloyd::Board board =
          lloyd::BoardGenerator(board_with_blank_at({side, side}, 0), 2).uniform(true);
      const auto manhattan = static_cast<double>(
          lloyd::Workspace::between(board.shape, board.start, board.goal).manhattan());
      CHECK(static_cast<double>(staged(board, 40).length()) < most * manhattan);
    }
  }

  TEST_CASE("the drift does not stall on very large boards, nor on thin ones" *
            doctest::skip(sanitized)) {
    for (const auto& [shape, most] : {std::pair(lloyd::Shape{200, 200}, 2.0), {{2, 1500}, 2.8}}) {
      const lloyd::Board board =
          lloyd::BoardGenerator(lloyd::numbered_board(shape, lloyd::NamedGoal::last), 1)
              .uniform(true);
      const auto manhattan = static_cast<double>(
          lloyd::Workspace::between(board.shape, board.start, board.goal).manhattan());
      CHECK(static_cast<double>(staged(board, 0).length()) < most * manhattan);
    }
  }

  TEST_CASE("generated 3x2 boards are uniform") {
    constexpr int each = 100;
    const lloyd::Board solved = lloyd::numbered_board({3, 2}, lloyd::NamedGoal::last);
    const auto truth = distances_to_goal(solved);
    for (const bool solvable : {true, false}) {
      lloyd::BoardGenerator generator(solved, 22);
      std::map<lloyd::Cells, int> counts;
      for (int draw = 0; draw < 360 * each; ++draw) ++counts[generator.uniform(solvable).start];
      double chi_squared = 0;
      for (const auto& [cells, count] : counts) {
        REQUIRE(truth.contains(cells) == solvable);
        chi_squared += 1.0 * (count - each) * (count - each) / each;
      }
      CHECK(counts.size() == 360);
      // With 359 degrees of freedom, 99.9% of samples lie between these.
      CHECK((chi_squared > 277 && chi_squared < 454));
    }
  }

  TEST_CASE("boards at a distance are at that distance, up to the diameter") {
    Budget budget{Options()};
    Context context{budget, shared_resources()};
    const auto prove = [](const Puzzle& puzzle) { return solve_puzzle(puzzle, {}); };
    for (const char* const goal : {"1 2 3/4 5 0", "a a b/. b c", "1 2 0 3/"}) {
      const auto truth = distances_to_goal(solved_board(goal));
      std::set<int> distances;
      for (const auto& [cells, distance] : truth) distances.insert(distance);
      for (const int distance : distances) {
        const auto puzzle =
            lloyd::BoardGenerator(solved_board(goal), 23).draw_at(distance, prove, context);
        const SceneValues start = puzzle->playback()->scene().values;
        CHECK(truth.at({start.begin(), start.end()}) == distance);
      }
      CHECK_THROWS_AS(lloyd::BoardGenerator(solved_board(goal), 23)
                          .draw_at(*distances.rbegin() + 1, prove, context),
                      InputError);
    }
  }
}

}  // namespace puzzlesolve::testing
