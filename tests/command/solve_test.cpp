// The command line's contract: operands, options, formats and exit codes.
#include <doctest/doctest.h>

#include "helpers/sandbox.hpp"

namespace puzzlesolve::testing {
namespace {

const std::string two_moves = "lloyd --board '1 2 3/4 0 6/7 5 8' ";

}  // namespace

TEST_SUITE("command") {
  TEST_CASE("known answers") {
    const Sandbox box;
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"clock 24 23 2", "3"},
        {"clock 1000000000 999999999 2", "3"},
        {"vclock 10 1 8 -1 -2", "2"},
        {"vclock 10 11 0 -1", "1"},
        {"water 4 3 5", "6"},
        {"water 6 4 9 --in 2", "8"},
        {"water 13 4 9 --in total", "2"},
        {"water 5,5,0 10 7 3 --start 10,0,0 --pour-only", "9"},
        {"--h hamming lloyd --algo=astar --board '8 6 7/2 5 4/3 0 1'", "31"},
        {"lloyd --board 'b a/. a' --goal 'a a/b .' --algo idastar --h pdb", "3"},
    };
    for (const auto& [arguments, length] : cases) {
      const Run run = box.run(arguments + " --format length");
      CHECK_MESSAGE((run.code == 0 && run.out == length + "\n"), arguments, ": ", run.out, run.err);
    }
  }

  TEST_CASE("the text formats") {
    const Sandbox box;
    CHECK(box.run(two_moves).out ==
          "start\n1 2 3\n4 . 6\n7 5 8\n\n1: D\n1 2 3\n4 5 6\n7 . 8\n\n2: R\n1 2 3\n4 5 6\n7 8 "
          ".\n\nSolved in 2 moves (optimal).\n");
    CHECK(box.run(two_moves + "--format moves").out == "DR\n");
    CHECK(box.run(two_moves + "--format moves --notation tile").out == "UL\n");
    CHECK(box.run("lloyd --board '.a./' --goal '..a/' --format moves").out == "1,3:L\n");
    CHECK(box.run("water 2 5 3 --format moves").out == "fill 1; pour 1 2\n");
    CHECK(box.run("clock 12 1 11").out ==
          "start   1\n1: -1   12\n2: -1   11\nSolved in 2 moves (optimal).\n");
    const std::string explained =
        box.run("lloyd --board '1 0/2 3' --goal first --algo astar --h hamming --explain").out;
    CHECK((has(explained, "solvability: ") && has(explained, "start  g=0 h=1 f=1") &&
           has(explained, "1: L  g=1 h=0 f=1")));
    CHECK(has(box.run(two_moves + "--algo bfs --stats").err, "algorithm bfs"));
  }

  TEST_CASE("JSON and CSV have the same fields") {
    const Sandbox box;
    const std::string json = box.run(two_moves + "--algo idastar --format json").out;
    CHECK(json.starts_with(
        R"({"id":"--board","status":"solved","reason":null,"length":2,"moves":["D","R"],"optimal":true,"lower_bound":2,)"
        R"("algorithm":"idastar","heuristic":"manhattan","expanded":2,"generated":6,"seconds":)"));
    CHECK(box.run(two_moves + "--algo idastar --format csv")
              .out.starts_with("id,status,reason,length,moves,optimal,lower_bound,algorithm,"
                               "heuristic,expanded,generated,seconds,setup_seconds,peak_bytes,"
                               "start,goal,cost,max_frontier,max_depth,variant\n"
                               "'--board,solved,,2,DR,true,2,idastar,manhattan,2,6,"));
    const Run error = box.run("lloyd --board '1 1/2 0' --format json");
    CHECK((error.code == 2 && json_field(error.out, "status") == "\"error\"" &&
           json_field(error.out, "moves") == "null"));
  }

  TEST_CASE("ids and labels stay text") {
    const Sandbox box;
    box.write("list", "=cmd(1) 1 2/0 3\n\"a,\\<b>\" 1 2/3 0\n");
    const std::vector<std::string> csv = lines_of(box.run("lloyd --batch list --format csv").out);
    REQUIRE(csv.size() == 3);
    CHECK(csv[1].starts_with("'=cmd(1),solved"));
    CHECK(csv[2].starts_with("\"a,\\<b>\",solved"));
    CHECK(has(box.run("lloyd --batch list --format json").out, R"({"id":"a,\\\u003cb>")"));

    box.write("labels", "'</script>' '\"'\n. a\n\n'</script>' '\"'\na .\n");
    const Run page = box.run("lloyd labels --format html --trace tree.dot");
    CHECK(has(page.out, R"("\u003c/script>","\"")"));
    CHECK(has(box.read("tree.dot"), R"(\"\n)"));
  }

  TEST_CASE("no solution") {
    const Sandbox box;
    const Run steps = box.run("lloyd --board '1 2 3/8 0 4/7 6 5'");
    CHECK((steps.code == 1 && steps.out.starts_with("no solution exists") &&
           has(steps.out, "--goal snail")));
    for (const char* const arguments :
         {"vclock 8 1 2 2 --format moves", "water 3 2 4 --format length",
          "water 1 3 5 --start 3,0 --pour-only --algo idastar --format length"}) {
      const Run run = box.run(arguments);
      CHECK_MESSAGE((run.code == 1 && run.out == "\n"), arguments);
    }
  }

  TEST_CASE("what is not proved says so, in every format") {
    const Sandbox box;
    for (const char* const method : {"--algo greedy", "--algo beam --beam-width 5",
                                     "--algo astar --weight 2", "--algo idastar --weight 1.5"}) {
      const Run run =
          box.run(std::string("lloyd --board '8 6 7/2 5 4/3 0 1' --format json ") + method);
      CHECK_MESSAGE((run.code == 0 && json_field(run.out, "optimal") == "false" &&
                     has(run.err, "not proved")),
                    method);
      CHECK(std::stoi(json_field(run.out, "lower_bound")) <= 31);
    }
    const Run large = box.shell(
        "puzzlesolve generate 30x30 --seed 1 >b; puzzlesolve lloyd b --beam-width 20 | puzzlesolve "
        "verify lloyd b --moves -");
    CHECK((large.code == 0 && has(large.err, "--optimal") && has(large.err, "moves alone")));
  }

  TEST_CASE("bad usage names the cause, and suggests the nearest word") {
    const Sandbox box;
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"loyd", "did you mean 'lloyd'"},
        {"clock 12 1 4 --formt json", "did you mean '--format'"},
        {"clock 12 1 4 --algo astra", "did you mean 'astar'"},
        {"clock 12 1 4 --h manhatan", "did you mean 'manhattan'"},
        {"lloyd --board 1230 --goal snial", "did you mean 'snail'"},
        {"clock 12 1 4 --algo", "needs a value"},
        {"clock 12 1", "too few operands"},
        {"clock 12 1 4 --pour-only", "does not apply to clock"},
        {"clock 12 1 4 --algo astar --h pdb", "takes zero, hamming, manhattan, not"},
        {"clock 12 1 4 --algo greedy --optimal", "prove nothing"},
        {"tables list --tier huge", "--tier takes small, large"},
        {"clock 12 1 4 --threads 0", "from 1 to"},
        {"clock 12 1 4 --node-limit 99999999999999999999", "whole number"},
        {"clock 12 1 4 --time-limit soon", "such as 500ms"},
        {"clock 4294967308 1 2", "HOURS"},
        {"water 1 $(seq 17)", "the most is 16"},
        {"water 1 3 5 --start 4,0", "jug 1"},
        {"water 1,2,3 3 5", "one for each jug"},
        {"lloyd missing.txt", "missing.txt"},
        {"lloyd .", "folder"},
        {"lloyd /dev/zero", "too long"},
        {"lloyd --batch /dev/zero", "too long"},
        {"lloyd <(yes 1 2 3)", "too long"},
        {"generate 300x300", "at most 65,535"},
        {"lloyd --board $(printf 'a%.0s' $(seq 100000))", "at most 65,535"},
    };
    for (const auto& [arguments, message] : cases) {
      const Run run = box.run(arguments);
      CHECK_MESSAGE((run.code == 2 && has(run.err, message)), arguments, ": ", run.err);
    }
  }

  TEST_CASE("an option that is overridden or has no effect gets a note") {
    const Sandbox box;
    const Run twice = box.run("lloyd --board '1 0/2 3' --goal last --goal first --format moves");
    CHECK((twice.out == "L\n" && has(twice.err, "'first' replaces 'last'")));
    for (const std::string options :
         {"--algo bibfs --h hamming", "--algo bfs --weight 2", "--algo astar --prune parent",
          "--algo astar --beam-width 5", "--kernel scalar"}) {
      const Run run = box.run("clock 12 1 4 " + options);
      CHECK_MESSAGE((run.code == 0 && has(run.err, "has no effect")), options);
    }
    CHECK(json_field(
              box.run("lloyd --board 'a a/b .' --goal 'b a/a .' --h assignment --format json").out,
              "heuristic") == "\"assignment\"");
  }

  TEST_CASE("each command has help, and its examples run") {
    const Sandbox box;
    CHECK(box.run("--version").out == "puzzlesolve " PUZZLESOLVE_VERSION "\n");
    CHECK(box.run("").code == 2);
    box.write("board.txt", "1 2 3\n4 0 6\n7 5 8\n");
    box.write("boards.txt", "1 2/0 3\n1 0/3 2\n");
    box.write("tray.txt", "AB.\nCC.\n");
    box.write("goal.txt", "...\n.CC\n");
    box.write("layout.txt", "AXXB/AXXB/CDDE/CFGE/H..I\n");
    box.write("database.txt", "03 ooxoooooBoooAABoooooCCoooooooooooooo 99\n");
    box.write("pancakes.psvn",
              read_file(PUZZLESOLVE_SOURCE_DIR "/puzzles/rules/samples/pancakes.psvn"));
    box.write("cube-3x3x3.tws",
              read_file(PUZZLESOLVE_SOURCE_DIR "/puzzles/rules/samples/cube-3x3x3.tws"));
    box.write("starts.txt", "2 1 3 4 5 6 7 8\n");
    for (const std::string command :
         {"lloyd", "blocks", "rushhour", "rules", "water", "clock", "vclock", "compare", "verify",
          "explore", "generate", "tables"}) {
      const std::string help = box.run(command + " -h").out;
      REQUIRE(has(help, "Examples:\n"));
      for (const std::string& example : lines_of(help.substr(help.find("Examples:\n") + 10))) {
        if (!has(example, "--tier large")) CHECK_MESSAGE(box.shell(example).code == 0, example);
      }
    }
  }

  TEST_CASE("colour and progress appear only on a terminal") {
    const Sandbox box;
    const auto on_terminal = [&](const std::string& command) {
      return box.shell("TERM=xterm script -qec \"" + command + "\" /dev/null").out;
    };
    CHECK(has(on_terminal("NO_COLOR= puzzlesolve " + two_moves), "\x1B[1;30;43m5"));
    CHECK_FALSE(has(on_terminal("NO_COLOR=1 puzzlesolve " + two_moves), "\x1B["));
    CHECK(has(on_terminal("puzzlesolve water 4 3 5"), "█"));
    const std::string slow =
        "puzzlesolve lloyd --board '1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0' --algo idastar "
        "--time-limit 2s";
    CHECK(has(on_terminal(slow), "searching  bound"));
  }
}

}  // namespace puzzlesolve::testing
