// Walls and wrapping as people write them, and through every command.
#include <doctest/doctest.h>

#include "helpers/sandbox.hpp"

namespace puzzlesolve::testing {

TEST_SUITE("command") {
  TEST_CASE("every way to write walls gives one board") {
    const Sandbox box;
    const std::vector<std::pair<std::string, std::string>> forms = {
        {"= 8 2 =\n1 5 0 3\n7 4 9 6\n", ""},
        {"# 8 2 #\n1 5 0 3\n7 4 9 6\n", ""},
        {"# a comment\n# 8 2 #\n1 5 0 3\n7 4 9 6 # and another\n", ""},
        {"#82#\n1503\n7496\n", ""},
        {"=82=/1503/7496", ""},
        {"#,8,2,#\r\n1,5,0,3\r\n7,4,9,6\r\n", ""},
        {"n = 4x3\nstart =\n= 8 2 =\n1 5 . 3\n7 4 9 6\ngoal = \n= 1 2 =\n3 4 5 6\n7 8 9 .\n", ""},
        {"4 3\n# 8 2 #\n1 5 0 3\n7 4 9 6\n\n# 1 2 #\n3 4 5 6\n7 8 9 0\n", ""},
        {"4,3,=82=15037496\n", ""},
        {"[[-1, 8, 2, -1], [1, 5, 0, 3], [7, 4, 9, 6]]", "--wall -1"},
        {"wall 8 2 wall\n1 5 0 3\n7 4 9 6\n", "--wall wall"},
        {R"({"wall": "X", "board": [["X", 8, 2, "X"], [1, 5, 0, 3], [7, 4, 9, 6]]})", ""},
        {"id,board,wall\nb,W 8 2 W/1 5 0 3/7 4 9 6,W\n", ""},
        {"# 1 2 3/4 5 6/7 0 8\n# 8 2 #/1 5 0 3/7 4 9 6\n", "--batch"},
        {"first\t= 8 2 =/1 5 0 3/7 4 9 6\n", "--batch"},
        {"10 20 30 40\n1\n4,3,=82=15037496\n", "--batch"},
    };
    for (const auto& [text, options] : forms) {
      box.write("board", text);
      const Run run = box.run("lloyd board " + options + " --format json");
      INFO(text, run.err);
      REQUIRE(run.code == 0);
      CHECK(json_field(run.out, "start") == R"("= 8 2 =/1 5 0 3/7 4 9 6")");
      CHECK(json_field(run.out, "length") == "24");
    }
  }

  TEST_CASE("a row of walls is no rule, and comments stay comments") {
    const Sandbox box;
    for (const std::string text :
         {"1 0 2\n= = =\n3 4 5\n", "102\n===\n34=\n", "1 0 2\n# # #\n3 4 5\n"}) {
      box.write("board", text);
      CHECK_MESSAGE(has(box.run("lloyd board --format json").out, R"("start":"1 0 2/= = =/3 4)"),
                    text);
    }
    for (const std::string text :
         {"1 2 3 # 1\n4 5 6 # 2\n7 0 8 # 3\n", "# 1 2\n1 2 3\n4 5 6\n7 0 8\n",
          "123\n456\n708\n===\n123\n456\n780\n", "#####\n1 2 3\n4 5 6\n7 0 8\n"}) {
      box.write("board", text);
      CHECK_MESSAGE(has(box.run("lloyd board --format json").out, R"("start":"1 2 3/4 5 6/7 0 8")"),
                    text);
    }
  }

  TEST_CASE("a wall that moves, or could be the blank, is an error that says so") {
    const Sandbox box;
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"--board '1 = 2/3 0 4' --goal '1 2 =/3 4 0'",
         "row 1, column 2 is a wall in the start alone"},
        {"--board '4 1 2/6 # 0/7 5 3'", "--wall '#' or --blank '#'"},
        {"--board '1 # 3/4 5 0'", "--wall '#' or --blank '#'"},
        {"--board '1 2 3 0 # 6/7 8 9 10 11 12'", "--wall '#' or --blank '#'"},
        {"--board '1 2/0 3' --wall 0 --blank 0", "both the wall and the blank"},
        {"--board '1 1 =/2 0 3'", "tile 1 is repeated"},
        {R"(--board '{"board": [1, 2, 0, 3], "walls": [[0, 1]]}')", "wall takes the text"},
    };
    for (const auto& [arguments, cause] : cases) {
      const Run run = box.run("lloyd " + arguments);
      CHECK_MESSAGE((run.code == 2 && has(run.err, cause)), arguments, run.err);
    }
  }

  TEST_CASE("the other commands take walls and wrapping") {
    const Sandbox box;
    const std::string goal = " --goal '1 2 3 4/5 = 6 7/8 9 10 0' ";
    CHECK(box.run("generate 4x3 --seed 1 --count 2 --distance 30" + goal +
                  "| puzzlesolve lloyd --batch --format length")
              .out == "30\n30\n");
    CHECK(box.run("generate 4x3 --seed 1 --unsolvable" + goal + "| puzzlesolve lloyd").code == 1);
    CHECK(
        box.run("generate 7x7 --seed 1 --wrap >board; puzzlesolve lloyd board --wrap --beam-width "
                "50 --format moves | puzzlesolve verify lloyd board --wrap --moves -")
            .code == 0);
    CHECK(box.run("lloyd --board '= 8 2 =/1 5 0 3/7 4 9 6' --format csv | puzzlesolve verify lloyd "
                  "--batch --optimal")
              .code == 0);
    CHECK(has(box.run("verify lloyd --board '1 = 2/3 0 4' --moves U").out, "a wall is in the way"));
    CHECK(box.run("verify lloyd --wrap --board '1 2/0 3' --moves L").code == 0);
    CHECK(has(box.run("explore lloyd --size 3x3 --wrap").out, "362,880 states"));
    CHECK(box.run("compare lloyd --board '= 8 2 =/1 5 0 3/7 4 9 6' --h manhattan,linear,pdb "
                  "--repeat 1")
              .code == 0);

    const std::string hard =
        "lloyd --wrap --board '9 14 3 12/5 0 11 7/1 13 15 2/4 10 8 6' --h pdb --prune parent "
        "--format json ";
    const Run whole = box.run(hard);
    CHECK(box.run(hard + "--checkpoint saved --node-limit 500").code == 3);
    CHECK(signature(box.run(hard + "--checkpoint saved").out) == signature(whole.out));
  }
}

}  // namespace puzzlesolve::testing
