// Marking a class, reviews, and setting puzzles.
#include <doctest/doctest.h>

#include "helpers/boards.hpp"
#include "helpers/sandbox.hpp"
#include "puzzles/lloyd/text/labels.hpp"
#include "puzzlesolve/puzzlesolve.h"

namespace puzzlesolve::testing {

TEST_SUITE("moves") {
  TEST_CASE("each file gets its row, whatever is wrong with it") {
    const Sandbox box;
    box.write("good", "Down, right.");
    box.write("long", "UDDR");
    box.write("=tile", "up left");
    box.write("typo", "D Rigth");
    const Run run = box.run(
        "verify lloyd --board '1 2 3/4 0 6/7 5 8' --answers good long =tile missing typo --format "
        "csv");
    const std::vector<std::string> rows = lines_of(run.out);
    REQUIRE((run.code == 2 && rows.size() == 6));
    CHECK(rows[0] == "id,solves,played,optimum,state,verdict,cost,first_bad_move,status");
    CHECK(rows[1] ==
          R"(good,true,2,2,1 2 3/4 5 6/7 8 .,"solved in 2 moves; that is optimal",2,,solved)");
    CHECK(rows[2].starts_with("long,true,4,2,"));
    CHECK((rows[3].starts_with("'=tile,false,2,2,") && has(rows[3], "--notation tile")));
    CHECK((has(rows[4], "cannot read missing") && has(rows[5], "'Rigth' is not a move")));
    box.write("board", "1 2 3/4 0 6/7 5 8");
    box.write("off", "DDR");
    CHECK(json_field(box.run("verify lloyd board --format json --answers off").out,
                     "first_bad_move") == "2");
  }

  TEST_CASE("the other puzzles' moves, as people write them") {
    const Sandbox box;
    const std::string jam = "rushhour --board ooxoooooBoooAABoooooCCoooooooooooooo";
    const std::vector<std::array<std::string, 3>> cases = {
        {"water 1 4 9", "1. Fill jug B\n2. Pour jug B into jug A\n3. Empty A\n4. pour(2, 1)", "4"},
        {"water 1 4 9", "Fill the 9-litre jug. Pour 9L into 4L; empty_1, pour 2->1", "4"},
        {"water 1 4 9", "(0, 0) -> (0, 9) -> (4, 5) -> (0, 5) -> (4, 1)", "4"},
        {"vclock 12 10 8 3 -3 4", "1. +3\n2. +3\n3. +4\ncost: 3", "3"},
        {jam, "1. C right 1\n2. B down 2\n3. A right 4", "3"},
        {jam, "Gerakan 1: C-kanan\nGerakan 2: B-bawah\nB:D A:R A:R3", "3"},
        {jam, "[('C', 'R'), ('B', 'D2'), ('A', 'R4')]", "3"},
        {"blocks --board A./.. --goal ../.A", "A.\n..\n\n..\n.A", "1"},
        {"lloyd --board '1 2 3/4 5 6/0 7 8' --metric multi", "right, right", "1"},
        {"lloyd --board '. 1 2/3 4 .' --goal '1 . 2/3 . 4'", "1 left, 4 right", "2"},
    };
    for (const auto& [puzzle, moves, cost] : cases) {
      box.write("moves", moves);
      const Run run = box.run("verify " + puzzle + " --moves - --format json <moves");
      INFO(moves, run.err, run.out);
      CHECK((run.code == 0 && json_field(run.out, "cost") == cost));
      for (const std::string options : {"", " --explain", " --format json"})
        CHECK(box.run(puzzle + options + " | puzzlesolve verify " + puzzle + " --moves -").code ==
              0);
    }
  }

  TEST_CASE("a review agrees with exhaustive search") {
    const Sandbox box;
    Random random(28);
    lloyd::Board board = solved_board("1 2 3 4/5 6 7 0");
    const std::map<lloyd::Cells, int> truth = distances_to_goal(board);
    for (int trial = 0; trial < 6; ++trial) {
      board = scrambled(board, 60, random);
      std::vector<lloyd::Cells> states = {board.start};
      std::string moves;
      std::vector<int> remaining = {truth.at(board.start)};
      std::vector<int> lost;
      while (lost.size() < 40) {
        const std::vector<lloyd::Cells> next = neighbours_of(states.back(), 4);
        states.push_back(next[random.below(next.size())]);
        moves += lloyd::one_line(board, states.back()) + "\n";
        lost.push_back(1 + truth.at(states.back()) - remaining.back());
        remaining.push_back(truth.at(states.back()));
      }
      box.write("moves", moves);
      const Run run = box.run("verify lloyd --moves - --review --format json <moves --board '" +
                              lloyd::one_line(board, board.start) + "'");
      CHECK(json_field(run.out, "remaining") == fmt::format("[{}]", fmt::join(remaining, ",")));
      CHECK(json_field(run.out, "lost") == fmt::format("[{}]", fmt::join(lost, ",")));
    }
    const std::string json =
        box.run("verify lloyd --board '1 2 3/4 0 6/7 5 8' --moves LRDR --review --format json").out;
    CHECK((json_field(json, "better") == R"(["D",null,null,null])" &&
           json_field(json, "first_bad_move") == "1"));
  }

  TEST_CASE("a review out of reach gives bounds, and one into a dead end says so") {
    const Sandbox box;
    const Run run = box.shell(
        "puzzlesolve generate 7x7 --seed 1 >board; puzzlesolve lloyd board --beam-width 20 "
        "--format moves | "
        "puzzlesolve verify lloyd board --moves - --review --node-limit 100000 --format json");
    CHECK((run.code == 0 && has(run.out, "out of reach")));
    CHECK((json_field(run.out, "remaining").starts_with("[null,") &&
           json_field(run.out, "remaining").ends_with(",2,1,0]")));
    CHECK(!has(json_field(run.out, "upper_bounds"), "null"));
    box.write("file", "1 3\n0 => 1 LABEL trap\n0 => 2 LABEL win\nGOAL 2");
    CHECK(json_field(box.run("verify rules file 0 --moves trap --review --format json").out,
                     "better") == R"(["WIN"])");
  }

  TEST_CASE("scrambles, stages and lists of states") {
    const Sandbox box;
    for (const std::string options :
         {"", "--notation tile", "--notation number", "--metric multi", "--wrap", "--goal snail"}) {
      const std::string generate = "puzzlesolve generate 3x3 --seed 4 --distance 9 " + options;
      const Run run = box.run("lloyd --size 3x3 --format json " + options + " --scramble \"$(" +
                              generate + " --format moves)\"");
      CHECK_MESSAGE(
          json_field(run.out, "start") == '"' + lines_of(box.shell(generate).out).at(0) + '"',
          options);
    }
    const std::string board = "lloyd --board '5 1 3/2 6 8/4 0 7' --format json --goal ";
    CHECK(json_field(box.run(board + "fringe").out, "goal") == R"("1 2 3/4 ? ?/7 ? ?")");
    CHECK(json_field(box.run(board + "rows:2").out, "goal") == R"("1 2 3/4 5 6/? ? ?")");
    CHECK(json_field(box.run(board + "rows:3").out, "length") == "11");
    CHECK((box.run(board + "rows:4").code == 2 && box.run(board + "rows:0").code == 2));

    const lloyd::Board small = solved_board("1 2 3/4 5 0");
    std::set<std::string> expected;
    for (const auto& [cells, distance] : distances_to_goal(small))
      expected.insert(fmt::format("{}\t{}", lloyd::one_line(small, cells), distance));
    const std::vector<std::string> listed =
        lines_of(box.run("explore lloyd --size 3x2 --states | tr . 0").out);
    CHECK((listed.size() == 360 && std::set(listed.begin(), listed.end()) == expected));
  }

  TEST_CASE("C generates and verifies") {
    puzzlesolve_solver* const solver = puzzlesolve_solver_new(1, 0, "");
    puzzlesolve_query* const order = puzzlesolve_query_new("lloyd");
    puzzlesolve_query_operand(order, "2x2");
    puzzlesolve_query_option(order, "distance", "6");
    puzzlesolve_answer* const made = puzzlesolve_generate(solver, order);
    CHECK((std::string(puzzlesolve_answer_board(made, 0)) == "0 3/2 1" &&
           puzzlesolve_answer_board(made, 1) == nullptr));

    puzzlesolve_query* const query = puzzlesolve_query_new("lloyd");
    puzzlesolve_query_option(query, "board", puzzlesolve_answer_board(made, 0));
    for (const auto& [moves, status] : {std::pair{"RDLURD", PUZZLESOLVE_SOLVED},
                                        {"RR", PUZZLESOLVE_UNSOLVABLE},
                                        {"RX", PUZZLESOLVE_BAD_INPUT}}) {
      puzzlesolve_answer* const verdict = puzzlesolve_verify(solver, query, moves);
      CHECK(puzzlesolve_answer_status(verdict) == status);
      if (status != PUZZLESOLVE_BAD_INPUT)
        CHECK(has(puzzlesolve_answer_text(verdict, "json"), puzzlesolve_answer_message(verdict)));
      puzzlesolve_answer_free(verdict);
    }
    puzzlesolve_answer_free(made);
    for (puzzlesolve_query* const one : {order, query}) puzzlesolve_query_free(one);
    puzzlesolve_solver_free(solver);
  }
}

}  // namespace puzzlesolve::testing
