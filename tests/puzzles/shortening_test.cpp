// The beam's score, deadlines, and solutions that start from a known one.
#include <doctest/doctest.h>

#include "helpers/boards.hpp"
#include "helpers/sandbox.hpp"
#include "puzzles/lloyd/approximate/guided_beam.hpp"
#include "puzzles/lloyd/approximate/local_score.hpp"
#include "puzzles/lloyd/approximate/steps.hpp"
#include "puzzles/lloyd/generator.hpp"
#include "puzzles/lloyd/space/general_space.hpp"

namespace puzzlesolve::testing {
namespace {

MoveCode random_move(const lloyd::Board& board, Random& random) {
  const auto moves = lloyd::GeneralSpace(board).moves(lloyd::GeneralSpace::state_of(board.start));
  return moves[random.below(moves.size())];
}

/// Plays the move on the start, and keeps `solution` one.
void stray(lloyd::Board& board, MoveCode move, std::vector<MoveCode>& solution) {
  std::swap(board.start[lloyd::cell_of(move)], board.start[board.shape.target(move)]);
  if (!solution.empty() && solution.front() == move) {
    solution.erase(solution.begin());
  } else {
    solution.insert(solution.begin(), board.shape.inverse(move));
  }
}

}  // namespace

TEST_SUITE("approximate") {
  TEST_CASE("a move changes the beam's score by what the features say") {
    using namespace lloyd;
    Random random(25);
    PhaseWeights weights{};
    for (auto& weight : weights) weight = static_cast<std::int16_t>(random.below(2001) - 1000);
    for (const Shape shape : {Shape{2, 3}, Shape{7, 5}, Shape{3, 14}}) {
      Board board = BoardGenerator(board_with_blank_at(shape, 3), 1).uniform(true);
      PaddedBoard padded(Workspace::between(shape, board.start, board.goal));
      const LocalScore score(padded, weights);
      const auto by_features = [&] {
        std::int64_t sum = 0;
        features::for_each_local(padded, [&](features::Term term) {
          sum += std::int64_t{weights[term.feature]} * term.amount;
        });
        return sum;
      };
      for (std::vector<MoveCode> back; back.size() < 40;) {
        const MoveCode move = random_move(board, random);
        const std::array changes = {&LocalScore::change<up>, &LocalScore::change<left>,
                                    &LocalScore::change<right>, &LocalScore::change<down>};
        const int change = (score.*changes.at(direction_of(move)))(padded);
        const std::array before = {score.of(padded), by_features()};
        stray(board, move, back);
        padded.play(direction_of(move));
        REQUIRE(std::array{score.of(padded) - change, by_features() - change} == before);
      }
    }
  }

  TEST_CASE("a wide beam gives the same moves on any number of threads" *
            doctest::skip(sanitized)) {
    const lloyd::Board board =
        lloyd::BoardGenerator(board_with_blank_at({5, 5}, 24), 3).uniform(true);
    const auto moves_on = [&](unsigned threads) {
      Budget budget{Options()};
      NodeAllowance allowance{budget};
      return lloyd::guided_beam(lloyd::Workspace::between(board.shape, board.start, board.goal),
                                {.width = 12'000, .threads = threads}, allowance)
          .moves;
    };
    const lloyd::Route one = moves_on(1);
    CHECK((one.size() > 70 && one == moves_on(3)));
  }

  TEST_CASE("hints arrive, though the player sometimes strays") {
    Random random(26);
    lloyd::Board board =
        testing::read_board("10 1 12 24 3/11 9 0 18 21/7 8 2 20 23/4 15 17 16 5/22 6 14 19 13")
            .board;
    // So few nodes give answers that would lead in circles on their own.
    Request request{.method = {.beam_width = 10}, .limits = {.nodes = 8000}};
    for (int strays = 0; board.start != board.goal;) {
      const Solution hint = solve_puzzle(*lloyd::make_puzzle(board), request);
      REQUIRE(hint.solved());
      if (request.known_solution) REQUIRE(hint.moves.size() <= request.known_solution->size());
      request.known_solution = hint.moves;
      const bool follows = random.below(5) > 0 || ++strays > 25;
      stray(board, follows ? hint.moves.front() : random_move(board, random),
            *request.known_solution);
    }
  }

  TEST_CASE("any solution of a small board is shortened to an optimal one") {
    Random random(27);
    for (const int side : {3, 4}) {
      lloyd::Board board = board_with_blank_at({side, side}, 0);
      std::vector<MoveCode> walk;
      while (walk.size() < 120) stray(board, random_move(board, random), walk);
      const Solution shortened = solve_puzzle(*lloyd::make_puzzle(board), {.known_solution = walk});
      CHECK((shortened.optimal &&
             shortened.length() ==
                 solve_board(board, {&algorithms::idastar, &heuristics::linear}).length()));
    }
  }

  TEST_CASE("a window of a route is solved optimally") {
    using namespace lloyd;
    Budget budget{Options()};
    NodeAllowance allowance{budget};
    // Twice round a 2x2 block is once round it the other way.
    Route route = {down, down, right, down, left, up, right, down, left, up, left};
    shorten_windows(route, {24, 24, 2000, 1}, allowance);
    CHECK(route == Route{down, down, down, right, up, left, left});
  }

  TEST_CASE("every solvable board gets a solution by a deadline, however near") {
    Random random(28);
    for (const char* const goal : {"1 2/3 0", "a b . c/", "a a b b/c c d d/e e f f/g g . ."}) {
      const lloyd::Board board = lloyd::BoardGenerator(solved_board(goal), 1).uniform(true);
      CHECK(solve_puzzle(*lloyd::make_puzzle(board), {.within_seconds = 1e-6}).solved());
    }
    for (const int side : {3, 4, 5, 9, 30}) {
      const lloyd::Board board =
          lloyd::BoardGenerator(board_with_blank_at({side, side}, 2), random.next()).uniform(true);
      for (const double seconds : {1e-6, 0.03}) {
        const Solution solution =
            solve_puzzle(*lloyd::make_puzzle(board), {.within_seconds = seconds});
        CHECK((solution.solved() && solution.lower_bound <= solution.length()));
        if (side <= 4) CHECK(solution.lower_bound <= solve_board(board, {}).length());
      }
    }
  }

  TEST_CASE("--within and --shorten on the command line") {
    const Sandbox box;
    const Run late =
        box.run("generate 100x100 --seed 1 | puzzlesolve lloyd --within 1ms --format length");
    CHECK((late.code == 0 && has(late.err, "past --within")));
    CHECK(
        has(box.run("generate 4x4 --seed 1 | puzzlesolve lloyd --node-limit 10").err, "--within"));
    CHECK(box.run("lloyd --board 1203 --within 1s --algo bfs").code == 2);
    CHECK(box.shell("echo URDLURDLURD | puzzlesolve lloyd --board 1203 --shorten - --format moves")
              .out == "R\n");
    CHECK(box.run("lloyd --board 1203 --shorten U").code == 2);
    CHECK(box.run("clock 12 1 3 --shorten '+1 -1 +1 +1' --algo bfs --node-limit 1 --format moves")
              .out == "+1; +1\n");
  }
}

}  // namespace puzzlesolve::testing
