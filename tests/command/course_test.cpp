// What a search course asks of the command: conventions, the log, tables and marking.
#include <doctest/doctest.h>

#include "helpers/sandbox.hpp"
#include "support/unicode.hpp"

namespace puzzlesolve::testing {

TEST_SUITE("tools") {
  TEST_CASE("the counts of a well-known assignment") {
    const auto counts = [](const std::string& algorithm) {
      const std::string record = Sandbox()
                                     .run(
                                         "lloyd --board 1,2,5,3,4,0,6,7,8 --goal first --order "
                                         "UDLR --goal-test expand --format json --algo " +
                                         algorithm)
                                     .out;
      return json_field(record, "expanded") + " " + json_field(record, "max_frontier");
    };
    CHECK(counts("bfs") == "10 12");
    CHECK(counts("dfs") == "181437 42913");
  }

  TEST_CASE("other spellings give the main name") {
    const Sandbox box;
    for (const auto& [typed, name] : {std::pair("'A*'", "astar"),
                                      {"a-star", "astar"},
                                      {"'ida*'", "idastar"},
                                      {"IDDFS", "ids"},
                                      {"Dijkstra", "ucs"}})
      CHECK(has(box.run(std::string("water 4 3 5 --format csv --algo ") + typed).out,
                std::string(",true,6,") + name + ","));
    CHECK(has(box.run("lloyd --board 1203 --h Misplaced --format csv").out, ",hamming,"));
    CHECK(has(box.run("lloyd --board 1203 --h linear-conflict --format csv").out, ",linear,"));
    CHECK(box.run("lloyd --board 1203 --algo bfs --order UDLL").code == 2);
  }

  TEST_CASE("the log has a line for each expansion, for every puzzle and algorithm") {
    const Sandbox box;
    for (const std::string puzzle :
         {"lloyd --board '4 1 3/0 2 5'", "water 4 3 5", "vclock 12 10 8 3 -3 4"}) {
      for (const std::string algorithm :
           {"auto", "bfs", "dfs", "ids", "ucs", "astar", "idastar", "greedy", "beam"}) {
        if (algorithm == "auto" && puzzle[0] == 'v') continue;  // only the forward half is logged
        const Run run = box.run(puzzle + " --format json --log log --algo " + algorithm);
        CHECK_MESSAGE(
            std::to_string(lines_of(box.read("log")).size()) == json_field(run.out, "expanded"),
            puzzle, algorithm);
      }
    }
    CHECK(
        box.run("lloyd --board '1 2/0 3' --algo astar --log - - /dev/null").out ==
        R"({"state":"1 2/. 3","g":0,"h":1,"f":1,"children":[{"move":"U","state":". 2/1 3","g":1,"h":2,"f":3},)"
        R"({"move":"R","state":"1 2/3 .","g":1,"h":0,"f":1}],"frontier":2})"
        "\n");
  }

  TEST_CASE("compare by length and by weight, within 100 columns") {
    const Sandbox box;
    const std::vector<std::string> rows = lines_of(
        box.run("generate 3x3 --distance 2..5 --count 3 --distinct --seed 1 | puzzlesolve compare "
                "lloyd --batch --by-length --repeat 1 --format csv | cut -d, -f1,2")
            .out);
    CHECK(rows == std::vector<std::string>{"length,boards", "2,3", "3,3", "4,3", "5,3"});
    const std::string weighted = box.run(
                                        "compare lloyd --board '8 6 7/2 5 4/3 0 1' --algo "
                                        "bfs,astar --h manhattan --weight 1,1.5,2 --repeat 1")
                                     .out;
    CHECK((lines_of(weighted).size() == 5 && has(weighted, "astar w=1.5")));
    for (const std::string& line : lines_of(weighted)) CHECK(display_width(line) <= 100);
    const Run all = box.run("generate 3x3 --distance 2 --count 9 --distinct | sort -u | wc -l");
    CHECK((all.out == "4\n" && has(all.err, "only 4")));
  }

  TEST_CASE("moves as tile numbers, and a scramble") {
    const Sandbox box;
    CHECK(box.run("lloyd --board '1 2 3/4 0 6/7 5 8' --notation number --format moves").out ==
          "5 8\n");
    CHECK(
        box.run("verify lloyd --board '1 2 3/4 0 6/7 5 8' --notation number --moves '5 8'").code ==
        0);
    CHECK(has(box.run("verify lloyd --board '1 2 3/4 0 6/7 5 8' --notation number --moves 8").out,
              "not next to the blank"));
    CHECK(json_field(box.run("lloyd --size 3x3 --scramble LU --format json").out, "start") ==
          "\"1 2 3/4 0 6/7 5 8\"");
    CHECK(box.run("lloyd --size 3x3 --scramble R").code == 2);
  }

  TEST_CASE("a sheet of answers gets a verdict for each, also as a solve printed it") {
    const Sandbox box;
    box.write("sheet", "1 2/0 3\tR\t\t\n\t\t\n1 2/0 3\tRLR\n1 2/0 3\tU\n1 2/0 3 R\n");
    const Run marked = box.run("verify lloyd --batch sheet --optimal");
    const std::vector<std::string> verdicts = lines_of(marked.out);
    REQUIRE((marked.code == 2 && verdicts.size() == 4));
    CHECK((has(verdicts[0], "is optimal") && has(verdicts[1], "2 more") &&
           has(verdicts[2], "not solved") && has(verdicts[3], "a tab")));
    CHECK(box.run("verify lloyd --batch /dev/null").code == 2);
    for (const std::string format : {"json", "csv"}) {
      CHECK(box.run("generate 3x3 --count 5 --seed 1 --goal snail | puzzlesolve lloyd --batch "
                    "--goal snail --format " +
                    format + " | puzzlesolve verify lloyd --batch --optimal | grep -c 'is optimal'")
                .out == "5\n");
    }
  }
}

}  // namespace puzzlesolve::testing
