// Rigid blocks as people write them, and through every command.
#include <doctest/doctest.h>

#include "helpers/sandbox.hpp"

namespace puzzlesolve::testing {
namespace {

const std::string klotski = " --board AXXB/AXXB/CDDE/CFGE/H..I ";

void check_forms(const std::vector<std::pair<std::string, std::string>>& forms,
                 const std::string& length) {
  const Sandbox box;
  for (const auto& [text, command] : forms) {
    box.write("board", text);
    for (const std::string save : {"cat", "sed 's/$/\\r/' | iconv -t utf-16"}) {
      const Run run =
          box.shell("cat board | " + save + " | puzzlesolve " + command + " --format length");
      CHECK_MESSAGE(run.out == length + "\n", text, run.err);
    }
  }
}

}  // namespace

TEST_SUITE("command") {
  TEST_CASE("every form of Klotski has the published 81 moves") {
    check_forms(
        {
            {"AXXB\nAXXB\nCDDE\nCFGE\nH..I\n", "blocks"},
            {"A X X B\nA X X B\nC D D E\nC F G E\nH . . I\n", "blocks"},
            {"BAACBAACDEEFDGHFI@@J\n", "blocks"},
            {"^11^\nv11v\n^<>^\nv22v\n2..2\n", "blocks"},
            {"size 4 5\ninitial\nAXXB\nAXXB\nCDDE\nCFGE\nH  I\ntarget\n....\n....\n....\n.XX.\n.XX."
             "\nend\n",
             "blocks"},
            {"% Start\n$ a comment\nA X X B\nA X X B\nC D D E\nC F G E\nH . . I\n"
             "% Goal\n. . . .\n. . . .\n. . . .\n. X X .\n. X X .\n",
             "blocks"},
            {"######\n#AXXB#\n#AXXB#\n#CDDE#\n#CFGE#\n#H..I#\n######\n\n"
             "######\n#....#\n#....#\n#....#\n#.XX.#\n#.XX.#\n######\n",
             "blocks"},
            {"5 4\n2 1 0 0\n2 2 0 1\n2 1 0 3\n2 1 2 0\n1 2 2 1\n2 1 2 3\n1 1 3 1\n1 1 3 2\n1 1 4 "
             "0\n"
             "1 1 4 3\n",
             "blocks --layout rectangles --goal '2 2 3 1'"},
            {R"({"id": "k", "board": ["AXXB", "AXXB", "CDDE", "CFGE", "H..I"]})", "blocks"},
            {"name,board,goal\nk,AXXB/AXXB/CDDE/CFGE/H..I,..../..../..../.XX./.XX.\n",
             "blocks --batch"},
        },
        "81");
  }

  TEST_CASE("every form of one traffic jam has 3 moves") {
    check_forms(
        {
            {"..#...\n..B...\nXXB...\n..CC..\n......\n......\n", "rushhour"},
            {"ooxoooooBoooAABoooooCCoooooooooooooo\n", "rushhour"},
            {"03 ooxoooooBoooAABoooooCCoooooooooooooo 99\n", "rushhour --batch"},
            {"6 6\n4\nX 2 0 2 1\nB 1 2 2 2\nC 3 2 3 3\nD 0 0 0 5\n", "rushhour"},
            {"6 6\n3\nDDDDDD\n..B...\nPPB...K\n..CC..\n......\n......\n", "rushhour"},
            {"6 6\n3\n DDDDDD\n ...B..\nK...BPP\n ..CC..\n ......\n ......\n", "rushhour"},
            {"6 6\n3\nD.P...\nD.P...\nDBBC..\nD..C..\nD.....\nD.....\n  K\n", "rushhour"},
        },
        "3");
  }

  TEST_CASE("the red car is chosen only where one can be meant") {
    const Sandbox box;
    const std::string two =
        "rushhour --format length --board AA..../....../RR.B../...B../....../...... ";
    const Run unclear = box.run(two);
    CHECK((unclear.code == 2 && has(unclear.err, "--red")));
    CHECK(box.run(two + "--red R").out == "2\n");
    CHECK(box.run(two + "--red A").out == "1\n");
    // A can never pass C, and a small x among dots is a car.
    CHECK(
        box.run("rushhour --format length --board AA.CC./....../RR.B../...B../....../......").out ==
        "2\n");
    CHECK(
        box.run("rushhour --format length --board ....../....../xx.B../...B../....../......").out ==
        "2\n");
  }

  TEST_CASE("only its keeper enters a gate") {
    // Brick 3 could make way only through the gate.
    const Sandbox box;
    box.write("gate", "5,4,\n1,1,1,1,1,\n1,2,3,-1,1,\n1,1,1,0,1,\n1,1,1,1,1,\n");
    CHECK(box.run("blocks gate").code == 1);
    CHECK(box.run("blocks --board '23./##.' --goal '..2/##.' --format length").out == "2\n");
    CHECK(has(box.run("verify blocks gate --moves 3:R").out, "illegal"));
  }

  TEST_CASE("a list of pieces counts from where it shows, or from --origin") {
    const Sandbox box;
    box.write("cars", "X H 3 2 2\nB V 2 4 2\n");
    const Run unnamed = box.run("rushhour cars");
    CHECK((unnamed.code == 2 && has(unnamed.err, "--columns") && !has(unnamed.err, "blocks")));
    const std::string list = "rushhour cars --format moves --columns name,way,row,column,length ";
    CHECK(has(box.run(list).err, "--origin"));
    CHECK(box.run(list + "--origin 0").out.ends_with("X:R2\n"));
    CHECK(box.run(list + "--origin 1").out.ends_with("X:R3\n"));
  }

  TEST_CASE("the red car may drive out, and a sheet tells an unread answer from a wrong one") {
    const Sandbox box;
    box.write("sheet", "id,board,moves\nout,XX../,XR4\nshort,XX../,XR1\ngarbled,XX../,QR1\n");
    const std::vector<std::string> rows =
        lines_of(box.run("verify rushhour --batch sheet --format csv").out);
    REQUIRE(rows.size() == 4);
    CHECK((rows[1].ends_with(",solved") && rows[2].ends_with(",wrong") &&
           rows[3].ends_with(",unreadable")));
  }

  TEST_CASE("a batch goes on past a first line that is too long") {
    const Run run = Sandbox().shell(
        "{ head -c 5000000 /dev/zero | tr '\\0' A; printf '\\nXX../\\n'; } | puzzlesolve rushhour "
        "--batch --format length");
    CHECK((run.code == 2 && run.out == "\n1\n"));
  }

  TEST_CASE("a faulty tray is an error with its place") {
    const Sandbox box;
    const std::vector<std::array<std::string, 3>> cases = {
        {"A.A\n.XX\n...\n", "blocks --goal '.../.../.XX'", "row 1, column 3"},
        {"BB..\nB...\nAA..\n....\n", "rushhour", "row 1, column 1"},
        {"3 3\n2 2 0 0\n2 2 1 1\n", "blocks --layout rectangles --goal '2 2 0 1'", "line 3"},
        {"AB.\nCC.\n\n...\n...\n", "blocks", "line 4"},
        {"AB.\nCC.\n\n...\n..Z\n", "blocks", "row 2, column 3"},
        {"4 4\n1\n..A.K\nPPA.\n....\n....\n", "rushhour", "line 3"},
    };
    for (const auto& [text, command, place] : cases) {
      box.write("board", text);
      const Run run = box.run(command + " board");
      CHECK_MESSAGE((run.code == 2 && has(run.err, place)), text, run.err);
    }
  }

  TEST_CASE("the moves name the user's pieces, and read back in each metric") {
    const Sandbox box;
    for (const auto& [metric, length] :
         {std::pair{"step", "116"}, {"slide", "90"}, {"move", "81"}}) {
      const std::string puzzle = "blocks" + klotski + "--metric " + metric;
      const Run run =
          box.run(puzzle + " --format moves | puzzlesolve verify " + puzzle + " --moves -");
      CHECK(run.out == std::string("solved in ") + length + " moves\n");
      CHECK(json_field(box.run(puzzle + " --format json").out, "metric") ==
            '"' + std::string(metric) + '"');
    }
    const std::string jam = "verify rushhour --board ooxoooooBoooAABoooooCCoooooooooooooo --moves ";
    CHECK(box.run(jam + "'C+1 B+2 A+4'").code == 0);
    CHECK(has(box.run(jam + "B:U").out, "a wall is in the way"));
    CHECK(has(box.run(jam + "A:D").out, "cannot go that way"));
  }

  TEST_CASE("the other commands take rigid blocks") {
    const Sandbox box;
    CHECK(has(box.run("explore blocks" + klotski).out, "25,955 states"));
    CHECK(
        box.run("compare blocks --repeat 1 --h hamming,blockers --algo bfs,astar" + klotski).code ==
        0);
    CHECK(box.run("blocks --board A./.. --goal ../.A --metric step --solutions all --format moves")
              .out == "A:R A:D\nA:D A:R\n");
    const Run stuck = box.run("blocks --board AB. --goal ..A/");
    CHECK((stuck.code == 1 && has(stuck.out, "3 states")));
    CHECK(box.run("blocks --node-limit 100" + klotski).code == 3);
    CHECK(box.run("generate rushhour --seed 1 --count 2 --distance 5,20 | puzzlesolve rushhour "
                  "--batch --format length")
              .out == "5\n5\n20\n20\n");
    CHECK(box.run("generate blocks --hardest --seed 1 --metric step" + klotski +
                  "| puzzlesolve blocks --metric step --format length")
              .out == "126\n");
  }
}

}  // namespace puzzlesolve::testing
