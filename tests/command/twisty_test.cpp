// Definitions of twisty puzzles, scrambles, pictures, and pattern databases by hand.
#include <doctest/doctest.h>

#include <set>

#include "helpers/sandbox.hpp"

namespace puzzlesolve::testing {
namespace {

const std::string samples_folder = PUZZLESOLVE_SOURCE_DIR "/puzzles/rules/samples/";
const std::string large_cube = " rules " + samples_folder + "cube-3x3x3.tws ";

/// Three pieces of three orientations. The move A has order 9, so it has eight powers.
const std::string ring_of_three =
    "Name Ring\nSet P 3 3\nSolved\nP\n1 2 3\nEnd\nMove A\nP\n2 3 1\n0 1 0\nEnd\n";
const std::string ring_as_json =
    R"({"orbits": [{"orbitName": "P", "numPieces": 3, "numOrientations": 3}],
  "defaultPattern": {"P": {"pieces": [1, 2, 3], "orientation": [0, 0, 0]}},
  "moves": {"A": {"P": {"permutation": [1, 2, 0], "orientationDelta": [1, 0, 0]}}},
  "derivedMoves": {"b": "(A2)2'"}})";

std::string text_field(const std::string& record, const std::string& name) {
  const std::string quoted = json_field(record, name);
  return quoted.substr(1, quoted.size() - 2);
}

std::string start_after(const Sandbox& box, const std::string& puzzle, const std::string& moves) {
  return text_field(
      box.run(puzzle + " --format json --within 50ms --scramble \"" + moves + "\"").out, "start");
}

}  // namespace

TEST_SUITE("twisty") {
  TEST_CASE("the samples have their published counts") {
    const Sandbox box;
    // These are OEIS A079744 for the Pyraminx without its tips, and A080601 for the cube.
    CHECK(has(
        box.run("explore rules " + samples_folder + "pyraminx.tws --allow U,L,R,B --format json")
            .out,
        "[1,8,48,288,1728,9896,51808,220111,480467,166276,2457,32]"));
    CHECK(has(box.run("explore" + large_cube + "--node-limit 2M --format json").out,
              "[1,18,243,3240,43239"));
    CHECK(has(box.run("explore" + large_cube + "--allow U2,R2,F2").out, "2,592 states"));
    CHECK(start_after(box, large_cube, "(R U)105") == start_after(box, large_cube, "[R, U]6"));
    CHECK(start_after(box, large_cube, "(R U)35") != start_after(box, large_cube, "[R, U]6"));
    CHECK(start_after(box, large_cube, "[F: [R, U]] // a remark") ==
          start_after(box, large_cube, "F R U R3 U’ F'"));
  }

  TEST_CASE("a batch whose first start needs tables has the same counts on any number of threads") {
    const Sandbox box;
    const std::string rules = "rules " + samples_folder + "pyraminx.tws";
    REQUIRE(box.run("generate " + rules + " --count 6 --seed 1 >starts").code == 0);
    const std::string batch = rules + " --batch starts --optimal --no-cache --format json";
    const std::string alone = box.run(batch + " --threads 1").out;
    CHECK(json_field(lines_of(alone).at(0), "heuristic") == "\"pdb\"");
    CHECK(signature(alone) == signature(box.run(batch + " --threads 4").out));
  }

  TEST_CASE("the three formats mean the same, with every power of a move") {
    const Sandbox box;
    box.write("ksolve", ring_of_three);
    box.write("twsearch",
              "Set P 3 3\nStartState\nP\n1 2 3\n0 0 0\nEnd\nMoveTransformation A\nP\n1 2 0\n1 0 "
              "0\nEnd\n");
    box.write("json", ring_as_json);
    for (const std::string file : {"ksolve", "twsearch", "json"}) {
      CHECK(start_after(box, "rules " + file, "A") == "2+1 3 1");
      CHECK(json_field(box.run("explore rules " + file + " --format json").out, "counts") ==
            "[1,8]");
      CHECK(box.run("rules " + file + " 2+1 3 1 --format moves").out == "A'\n");
    }
    CHECK(box.run("rules json --scramble A4 --format moves").out == "b\n");
    CHECK(box.run("rules ksolve --scramble A5 --format moves").out == "A4\n");
    CHECK(box.run("rules ksolve --scramble a").code == 2);
  }

  TEST_CASE("equal and ignored pieces make fewer states") {
    const Sandbox box;
    const auto states_of = [&](const std::string& solved) {
      box.write("file",
                "Set P 3 2\n" + solved + "Move A\nP\n2 3 1\nEnd\nMove B\nP\n2 1 3\n1 0 0\nEnd\n");
      return json_field(box.run("explore rules file --format json").out, "states");
    };
    CHECK(states_of("") == "24");
    CHECK(states_of("Solved\nP\n1 2 3\n? ? ?\nEnd\n") == "6");
    CHECK(states_of("Solved\nP\n1 1 2\n? ? 0\nEnd\n") == "6");
    CHECK(states_of("Ignore\nP\n1 1 0\n1 1 1\nEnd\n") == "3");
  }

  TEST_CASE("what is wrong in a definition or a scramble is named, with its place") {
    const Sandbox box;
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {ring_of_three + "Illegal P 1 2\n", "line 12: 'Illegal' is not supported"},
             {ring_of_three + "Move B\nP\n1 1 2\nEnd\n", "line 14: a move must name each piece"},
             {ring_of_three + "Move B\nQ\n1 2 3\nEnd\n", "line 13: no set is called 'Q'"},
             {ring_of_three + "Move B\nP\n1 2\nEnd\n", "line 14: this line has 2 numbers"},
             {ring_of_three + "MoveSequence B A C\n", "line 12: in the move 'B': 'C' is not"},
             {"Set P 100 3\n", "at most 256 stickers"},
             {R"({"orbits": [], "moves": {}})", "lacks 'defaultPattern'"}}) {
      box.write("file", text);
      const Run run = box.run("rules file --scramble A");
      CHECK_MESSAGE((run.code == 2 && has(run.err, message)), run.err);
    }
    // The first word of a scramble is never taken for an id.
    const Run batch = box.shell("printf 'R U\\nX R U\\n(R U\\n' | puzzlesolve" + large_cube +
                                "--batch --format length");
    CHECK((batch.out.starts_with("2\n") && has(batch.err, "line 2: 'X' is not a move") &&
           has(batch.err, "line 3: a bracket")));
    CHECK(box.run("verify" + large_cube + "--scramble \"U' R'\" --moves '(R U)2'").code == 2);
  }

  TEST_CASE("a twisted corner, and a move that is not allowed, are refuted at once") {
    const Sandbox box;
    CHECK(text_field(box.run(large_cube + "$(seq 12) 1+1 $(seq 2 8) --format json").out,
                     "algorithm") == "precheck");
    CHECK(box.run(large_cube + "--scramble F --allow U,R").code == 1);
    CHECK(box.run(large_cube + "--scramble \"R2 U'\" --allow U,R --format moves").out == "U R2\n");
    CHECK(box.run("rules " + samples_folder +
                  "cube-2x2x2.psvn --scramble \"r2 u'\" --allow U,R --format moves")
              .out == "U R2\n");
  }

  TEST_CASE("generated scrambles lead to the generated states, and those are spread evenly") {
    const Sandbox box;
    for (const std::string file : {"cube-3x3x3.tws", "pyraminx.tws", "hanoi.psvn"}) {
      const std::string puzzle = " rules " + samples_folder + file;
      const std::string moves =
          lines_of(box.run("generate" + puzzle + " --seed 4 --format moves").out).at(0);
      CHECK(start_after(box, puzzle, moves) + "\n" ==
            box.run("generate" + puzzle + " --seed 4").out);
    }
    std::multiset<std::string> first_edges;
    for (const std::string& state :
         lines_of(box.run("generate" + large_cube + "--seed 1 --count 2400").out))
      first_edges.insert(state.substr(0, state.find(' ')));
    for (const std::string& edge : first_edges)
      REQUIRE((first_edges.count(edge) > 60 && first_edges.count(edge) < 140));
  }

  TEST_CASE("a picture has names, gaps, fixed cells and hidden positions") {
    const Sandbox box;
    const std::string rules =
        "DOMAIN d 2 off On\n3\nd d d\nX Y - => Y X - LABEL r\n- X Y => - Y X LABEL R\nGOAL on off "
        "off\n";
    box.write("named", "#@ names a b c\n" + rules);
    CHECK(lines_of(box.run("rules named off off on").out).at(2) == "2: r    a=On b=off c=off");
    box.write("drawn",
              rules + "#@ title <b>Lamps\n#@ row 1 \"|\" 2\n#@ row . . 1\n#@ look * #ffd500 on\n");
    const std::string steps = box.run("rules drawn off on off").out;
    CHECK(has(steps, "start   off |   *\n              off\n"));
    CHECK(box.shell("puzzlesolve rules drawn off on off | puzzlesolve verify rules drawn off on "
                    "off --moves -")
              .code == 0);
    CHECK(has(box.run("rules drawn off on off --format html").out, "<h1>&#60;b&#62;Lamps"));
    for (const std::string line :
         {"names a b", "row 4", "row \"open", "look * #ff on", "look * dim"}) {
      box.write("wrong", rules + "#@ " + line + "\n");
      CHECK_MESSAGE(has(box.run("rules wrong off on off").err, "error: wrong, line 7: "), line);
    }
  }

  TEST_CASE("--pattern takes back what --explain prints, and compare says what each row used") {
    const Sandbox box;
    const std::string stack = " rules " + samples_folder + "pancakes.psvn 3 1 7 4 8 5 2 6 ";
    const auto tables_for = [&](const std::string& options) {
      const std::string record =
          box.run("compare" + stack + "--algo astar --repeat 1 --format json " + options).out;
      CHECK(json_field(record, "length") == "8");
      return text_field(record, "tables");
    };
    const std::string chosen = tables_for("--h pdb --tier tiny");
    CHECK(tables_for("--pattern '" + chosen + "'") == chosen);
    CHECK(tables_for("--pattern 'values 1 2 3 + values 4 5; values 8'") ==
          "the largest of values 1 2 3 (336 states) + values 4 5 (56 states); values 8 (8 states)");
    CHECK(tables_for("--pattern 'pieces 1 2 + pieces 3'") ==
          "pieces 1 2 (56 states) + pieces 3 (8 states)");
    for (const std::string wrong :
         {"values 1 2 + values 2 3", "pieces 1 + pieces 1", "values 9", "1 2"})
      CHECK(box.run(stack + "--pattern '" + wrong + "'").code == 2);
    const std::vector<std::string> rows = lines_of(
        box.run("compare" + stack +
                "--algo astar --h pdb --tier tiny,small --pattern 'pieces 8' --format json")
            .out);
    REQUIRE(rows.size() == 3);
    CHECK((json_field(rows[0], "h_start") == "2" &&
           text_field(rows[2], "heuristic_options") == "--tier small"));
    CHECK(has(
        box.run("compare rules " + samples_folder + "bridge.psvn here here here here here there")
            .out,
        "ucs"));
    CHECK(has(box.run("compare rushhour --board ..B./XXB./..../....").out, "blockers"));
  }

  TEST_CASE("a Sokoban level is sent to the example") {
    const Sandbox box;
    box.write("level", "#####\n#@$.#\n#####\n");
    CHECK(has(box.run("lloyd level").err, "examples/sokoban.py"));
  }
}

}  // namespace puzzlesolve::testing
