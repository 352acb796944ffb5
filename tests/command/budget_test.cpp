// Every command and format under small limits, on work that would take far more. How closely the
// time limit is kept is the benchmark's question; here a run that ignores it meets `timeout`.
#include <doctest/doctest.h>

#include "helpers/boards.hpp"
#include "helpers/heavy_work.hpp"

namespace puzzlesolve::testing {

TEST_SUITE("budget") {
  TEST_CASE("every command and format ends at its time limit, and stays within its memory limit") {
    const Sandbox box;
    prepare_heavy_work(box);
    for (const std::string& work : heavy_work()) {
      const Run run = box.shell("timeout -s KILL 60 puzzlesolve " + work +
                                " --time-limit 200ms --memory-limit 50M >/dev/null");
      INFO(work, ": ", run.err.substr(0, 300));
      const bool is_review = has(work, "--review") && run.code == 1;
      CHECK((run.code == 0 || is_review || (run.code == 3 && has(run.err, "limit"))));
      if (!sanitized) CHECK(run.peak_bytes <= 50 << 20);
    }
  }

  TEST_CASE("a long solution is written within the memory that it was found in" *
            doctest::skip(sanitized)) {
    const Sandbox box;
    for (const std::string format : {"moves", "json", "csv", "html"}) {
      const Run run =
          box.run("clock 10000000 1 5000000 --memory-limit 40M >out --format " + format);
      CHECK_MESSAGE((run.code == 0 && run.peak_bytes <= 40 << 20), format);
    }
    const Run verified = box.shell(
        "yes '+1;-1' | head -n 3000000 | puzzlesolve verify clock 12 1 1 --moves - --memory-limit "
        "15M");
    CHECK((verified.out == "solved in 6000000 moves\n" && verified.peak_bytes <= 15 << 20));
    CHECK(box.shell("puzzlesolve tables build 4x5 >&2").code == 0);
    const Run checked = box.run("tables verify --memory-limit 16M");
    CHECK((checked.code == 0 && checked.peak_bytes <= 16 << 20));
  }

  TEST_CASE("a limit that strikes while rules are read gives a record too") {
    const Run run =
        Sandbox().run("rules <(echo 2 2 2; yes '0 0 => 1 1') 0 0 --memory-limit 20M --format json");
    CHECK((run.code == 3 && json_field(run.out, "status") == "\"limit\""));
  }

  TEST_CASE("few states, and few free cells, take little memory" * doctest::skip(sanitized)) {
    const Sandbox box;
    box.write("dear", "1 3\n0 => 1 COST 1000000\n1 => 2 COST 1000000\nGOAL 2\n");
    for (const std::string puzzle : {"rules dear", "vclock 2000001 1 2 1333334 --cost hours"}) {
      const Run run = box.run("explore " + puzzle + " --memory-limit 16M --node-limit 3");
      CHECK_MESSAGE(has(run.out, "3 states"), run.out, run.err);
    }
    box.write("narrow",
              "15 7 17 ./6 5 = =/= 3 = 13/4 10 12 9/= 8 = 14/= . 21 1/18 . 16 11/= 2 20 19");
    box.write("goal",
              "16 12 14 11/13 9 = =/= 2 = 4/5 10 1 3/= . = 8/= 17 15 7/21 18 . ./= 20 6 19");
    CHECK(box.run("lloyd narrow --goal goal --wrap --memory-limit 50M").code == 0);
  }

  TEST_CASE("no board generates more nodes than the limit") {
    for (const std::string size : {"5x5", "10x10", "60x60", "2x300"}) {
      for (const int limit : {1, 5000, 300'000}) {
        const Run run = Sandbox().run(fmt::format(
            "generate --seed 1 {} | puzzlesolve lloyd --node-limit {} --format json", size, limit));
        const int generated = std::stoi(json_field(run.out, "generated"));
        // The drift weighs a line of up to 33 steps at once, and does not begin one that would
        // pass.
        CHECK_MESSAGE((generated <= limit && generated > limit - 70), size, " ", limit, " ",
                      generated);
      }
    }
  }

  TEST_CASE("a long line takes memory in step with its answer") {
    const Sandbox box;
    const Run row =
        box.shell("echo $(seq 0 59999) / | puzzlesolve lloyd --format moves --memory-limit 40M");
    CHECK(row.out == std::string(59'999, 'R') + "\n");
    if (!sanitized) CHECK(row.peak_bytes <= 40 << 20);
    Random random(24);
    for (const char* const goal :
         {"a a b . . . . . . . . . . . . . . c/", "././././a/b/././././././a/./././c"}) {
      lloyd::Board board = solved_board(goal);
      for (const auto& [cells, distance] : distances_to_goal(board)) {
        board.start = cells;
        if (random.below(20) == 0) REQUIRE(solve_board(board, {}).length() == distance);
      }
    }
  }

  TEST_CASE("a board whose solution must pass the limit on length is refused at once") {
    const Run run = Sandbox().run("generate 2x30000 --seed 1 | puzzlesolve lloyd --format json");
    CHECK((run.code == 3 && has(run.err, "at most 500,000,000 moves") &&
           json_field(run.out, "generated") == "0"));
  }

  TEST_CASE("steps that the time limit has no room for give way to the moves") {
    const Run run = Sandbox().shell(
        "echo $(seq 0 59999) / | puzzlesolve lloyd --format steps --time-limit 20s");
    CHECK((run.code == 0 && run.out.size() == 60'000 && has(run.err, "a longer --time-limit")));
  }
}

}  // namespace puzzlesolve::testing
