// Open goals, costs, the multi-tile metric and lists of solutions, through the real binary.
#include <doctest/doctest.h>

#include "helpers/sandbox.hpp"

namespace puzzlesolve::testing {

TEST_SUITE("command") {
  TEST_CASE("published answers to other questions") {
    const Sandbox box;
    const std::string count = " --solutions all --format moves | sort -u | wc -l";
    for (const auto& [arguments, answer] : std::vector<std::pair<std::string, std::string>>{
             {"water _,_,1,1 12 12 5 3 --start 12,12,0,0 --pour-only --format length", "9"},
             {"water '2,2,*' 4 7 9 --format length", "7"},
             {"lloyd --board PQR/S.T/UVW --goal 'R?P/?\?\?/?\?\?' --format length", "13"},
             {"lloyd --board '3 2 1/0 5 4' --metric multi --format length", "20"},
             {"lloyd --board '1 4 7/2 0 8/3 6 5' --metric multi --format length", "24"},
             {"lloyd --board '8 6 7/2 5 4/3 0 1'" + count, "40"},
             {"lloyd --board '6 4 7/8 5 0/3 2 1'" + count, "40"},
             {"lloyd --board '0 8 5/6 7 2/3 4 1'" + count, "64"}}) {
      CHECK_MESSAGE(box.run(arguments).out == answer + "\n", arguments);
    }
  }

  TEST_CASE("each question's moves are read back, in each notation") {
    const Sandbox box;
    for (const std::string puzzle :
         {"lloyd --board '0 8 5/6 7 2/3 4 1' --metric multi",
          "lloyd --board '0 8 5/6 7 2/3 4 1' --metric multi --notation number",
          "lloyd --board 085672341 --cost tile --notation tile --goal '1 2 3/? ? ?/? ? 0'",
          "lloyd --board ab../cd.e --goal ..ab/edc. --metric multi",
          "water 4,_,_ 8 5 3 --cost volume", "vclock 100 1 50 -12 7 --cost hours"}) {
      CHECK_MESSAGE(box.run(puzzle + " --format moves | puzzlesolve verify " + puzzle +
                            " --moves - --optimal")
                        .out.ends_with("that is optimal\n"),
                    puzzle);
    }
    CHECK(box.run("lloyd --board '1 2 3/4 5 6/0 7 8' --metric multi --format moves").out == "R2\n");
    CHECK(box.run("verify lloyd --board '1 2 3/4 5 6/0 7 8' --cost tile --moves RRLR --optimal")
              .out ==
          "solved in 4 moves, at a cost of 31; that is 16 more than the optimum of 15\n");
    CHECK(box.run("generate 4x3 --metric multi --distance 12 --seed 1 | puzzlesolve lloyd --metric "
                  "multi --format length")
              .out == "12\n");
  }

  TEST_CASE("a question mark in the start is a tile") {
    const Sandbox box;
    CHECK(box.run("lloyd --board '? a/. b' --goal '? a/b .' --format moves").out == "R\n");
    CHECK(box.run("lloyd --board '? a/. b' --goal 'b a/? .'").code == 1);
    CHECK(has(box.run("lloyd --board '1 2/0 3' --goal '7 ?/? ?'").err, "tile 7 occurs 0 times"));
  }

  TEST_CASE("a list of solutions streams, and says where a limit cut it") {
    const Sandbox box;
    const std::string many = "vclock 1000 1 500 1 7 9 10 11 12 --solutions ";
    CHECK(box.run(many + "3 --format length | wc -l").out == "3\n");
    CHECK(box.run(many + "all --format length | head -n 1").out == "42\n");
    const Run cut = box.run(many + "all --node-limit 20000 --format json");
    CHECK((cut.code == 3 && has(lines_of(cut.out).front(), "\"solved\"") &&
           has(lines_of(cut.out).back(), "there may be more")));
    CHECK(box.shell("printf '0 3/2 1\\n2 1/3 0\\n' | puzzlesolve lloyd --batch --solutions all "
                    "--format moves")
              .out == "RDLURD\nDRULDR\n\n");
  }

  TEST_CASE("what cannot work together is refused") {
    const Sandbox box;
    for (const std::string options :
         {"--cost tile --metric multi", "--cost volume", "--cost tile --algo bfs --optimal",
          "--solutions 2 --algo dfs", "--solutions 2 --within 1s", "--solutions 2 --format html",
          "--solutions 0"})
      CHECK_MESSAGE(box.run("lloyd --board 1203 " + options).code == 2, options);
    CHECK(box.run("generate 2x2 --goal '1 2/? ?'").code == 2);
    CHECK(has(box.run("lloyd --board 1203 --cost tile --format csv | cut -d, -f1-19 | "
                      "puzzlesolve verify lloyd --batch")
                  .out,
              "give the --cost"));
    CHECK(has(box.run("lloyd --board 2130 --format csv | puzzlesolve verify lloyd --batch").out,
              "no answer: "));
    CHECK(has(box.run("lloyd --board ab/.c --cost tile").err, "needs a number"));
    CHECK(has(box.run("water 4 3 5 --cost volume --algo bfs").out, "not proved cheapest"));
  }
}

}  // namespace puzzlesolve::testing
