// compare, verify, explore, generate and the search tree.
#include <doctest/doctest.h>

#include "formats/comparison.hpp"
#include "helpers/boards.hpp"
#include "helpers/sandbox.hpp"

namespace puzzlesolve::testing {

TEST_SUITE("tools") {
  TEST_CASE("compare runs the classic set on each puzzle") {
    const Sandbox box;
    for (const auto& [puzzle, length] :
         {std::pair("lloyd --board '4 1 3/7 2 6/0 5 8'", "6"), std::pair("water 4 3 5", "6"),
          std::pair("clock 12 1 4", "3"), std::pair("vclock 12 10 8 3 -3 4", "3")}) {
      std::string rows;
      for (const std::string& line :
           lines_of(box.run(std::string("compare --format json --repeat 3 ") + puzzle).out)) {
        rows += json_field(line, "algorithm") + json_field(line, "heuristic");
        CHECK((json_field(line, "length") == length && json_field(line, "runs") == "3" &&
               json_field(line, "threads") == "1"));
      }
      CHECK(rows ==
            R"("bfs"null"astar""hamming""astar""manhattan""idastar""hamming""idastar""manhattan")");
    }
  }

  TEST_CASE("compare goes on past a limit, in every format") {
    const Sandbox box;
    box.write("list", "<b> 8 6 7/2 5 4/3 0 1\n1 2 3/4 0 6/7 5 8\n");
    const std::string compare =
        "compare lloyd --batch list --algo bfs,astar --h manhattan --node-limit 50000 --format ";
    const Run table = box.run(compare + "table");
    CHECK((table.code == 0 && has(table.out, "1/2, 1 node limit") &&
           has(table.out, "mean length of 1")));
    CHECK(lines_of(box.run(compare + "csv").out).size() == 5);
    CHECK(has(box.run(compare + "markdown").out, "| astar | manhattan | 2.00 | 2/2 |"));
    CHECK(has(box.run(compare + "html").out, "against solution length"));
    CHECK(box.run("compare water 1 2 4").code == 1);
  }

  TEST_CASE("compare notices rows that disagree") {
    std::vector<Measurement> rows(2);
    for (Measurement& row : rows)
      row.solution.adopt({Status::solved, Stop::none, "", {1, 2}, true, 2, {.generated = 12}, 2});
    CHECK_FALSE(find_contradiction(rows));
    CHECK(effective_branching(rows[0].solution).value_or(0) == doctest::Approx(3));
    rows[1].solution.moves.push_back(3);
    rows[1].solution.cost = rows[1].solution.lower_bound = 3;
    CHECK(find_contradiction(rows));
  }

  TEST_CASE("verify") {
    const Sandbox box;
    const std::string board = "verify lloyd --board '1 2 3/4 5 6/0 7 8' --moves ";
    const std::vector<std::tuple<std::string, int, std::string>> cases = {
        {board + "r2", 0, "solved in 2 moves"},
        {board + "'right, Right'", 0, "solved in 2 moves"},
        {board + "RUDR --optimal", 0, "2 more than the optimum of 2"},
        {board + "RR --optimal", 0, "that is optimal"},
        {board + "R3", 1, "move 3, 'R3', is illegal"},
        {board + "U", 1, "1 2 3\n. 5 6\n4 7 8\n"},
        {board + "LL", 1, "--notation tile"},
        {board + "LL --notation tile --format json", 0, "\"solves\":true"},
        {board + "RX", 2, ""},
        {"verify lloyd --board .a./ --goal ..a/ --moves 1,3:l", 0, "solved"},
        {"verify clock 12 1 11 --moves '-1; -1'", 0, "solved"},
        {"verify vclock 12 1 3 1 --moves +2", 1, "not one of this clock's steps"},
        {"verify water 2 5 3 --moves 'FILL 1, pour 1 2'", 0, "solved"},
        {"verify water 2 5 3 --moves 'fill 1; pour 2 1'", 1, "jug 2 is empty"},
    };
    for (const auto& [arguments, code, text] : cases) {
      const Run run = box.run(arguments);
      CHECK_MESSAGE((run.code == code && has(run.out, text)), arguments, ": ", run.out, run.err);
    }
    for (const std::string puzzle : {"water 11 3 5 7 13", "vclock 100 1 50 -12 7",
                                     "lloyd --board a.b/c.d --goal dc./ba. --notation tile"}) {
      CHECK(box.run(puzzle + " --format moves | puzzlesolve verify " + puzzle +
                    " --moves - --optimal")
                .out.ends_with("that is optimal\n"));
    }
  }

  TEST_CASE("explore agrees with exhaustive search") {
    const Sandbox box;
    for (const std::string goal :
         {"1 2 3/4 5 0", "1 2/0 3/4 5/6 7", "1 2 0 3/4 5 6 7", "a a b/. b ."}) {
      std::vector<int> counts;
      for (const auto& [cells, distance] : distances_to_goal(solved_board(goal))) {
        counts.resize(std::max<std::size_t>(counts.size(), distance + 1));
        ++counts[distance];
      }
      std::string expected;
      for (const int count : counts)
        expected += (expected.empty() ? "[" : ",") + std::to_string(count);
      CHECK(json_field(box.run("explore lloyd --format json --goal '" + goal + "'").out,
                       "counts") == expected + "]");
    }
    CHECK(json_field(box.run("explore lloyd --size 3x3 --format json").out, "farthest") ==
          R"(["6 4 7/8 5 ./3 2 1","8 6 7/2 5 4/3 . 1"])");
    CHECK(has(box.run("explore clock 12 1 4").out, "12 states; diameter 6\nfarthest:\n  7\n"));
    CHECK(box.run("explore water 1 1 1 --format csv").out == "distance,states\n0,1\n1,2\n2,1\n");
  }

  TEST_CASE("generate") {
    const Sandbox box;
    CHECK_MESSAGE(
        box.run("generate 3x3 --seed 1 --count 2").out == "3 5 4/1 7 0/2 8 6\n0 4 8/3 6 5/2 7 1\n",
        "a seed gives the same boards in every release");
    CHECK(box.run("generate 4x4 --count 8 --seed 1 --distance 30 | puzzlesolve lloyd --batch - "
                  "--algo astar --format length | uniq -c")
              .out == "      8 30\n");
    CHECK(box.run("generate 6x5 --seed 1 --distance 25 --goal snail | puzzlesolve lloyd --goal "
                  "snail --format length")
              .out == "25\n");
    CHECK(box.run("generate 5x4 --count 9 --unsolvable | puzzlesolve lloyd --batch --format json | "
                  "grep -c unsolvable")
              .out == "9\n");
    CHECK(has(box.run("generate 3x3 --distance 32").err, "the most is 31"));
    CHECK(has(box.run("generate 4x4 --distance 81").err, "the most is 80"));
    CHECK(box.run("generate 2x1 --unsolvable").code == 2);
    CHECK(box.run("generate 6x6 --distance 190 --node-limit 100000").code == 3);
  }

  TEST_CASE("the trace holds the tree, marks the solution, and is capped") {
    const Sandbox box;
    REQUIRE(box.run("lloyd --board '1 2 3/4 0 6/7 5 8' --algo astar --trace small.dot").code == 0);
    CHECK(box.shell("grep -c -- '->' small.dot; grep -c penwidth small.dot").out == "6\n5\n");
    CHECK(has(box.read("small.dot"), R"(1 2 3\n4 5 6\n7 . 8\ng=1 h=1 f=2)"));
    for (const std::string algorithm : {"auto", "bfs", "bibfs", "bae", "idastar", "beam"}) {
      REQUIRE(
          box.run("lloyd --board '8 6 7/2 5 4/3 0 1' --trace large.dot --algo " + algorithm).code ==
          0);
      CHECK(box.shell("grep -c penwidth large.dot").out == "63\n");
      CHECK(std::stoi(box.shell("grep -c -- '->' large.dot").out) <= 500 + 31);
    }
  }
}

}  // namespace puzzlesolve::testing
