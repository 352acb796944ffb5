// Rule files through every command, and what is wrong in them.
#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include "helpers/sandbox.hpp"

namespace puzzlesolve::testing {
namespace {

const std::string rule_samples = PUZZLESOLVE_SOURCE_DIR "/puzzles/rules/samples/";
const std::string pancakes_file = " rules " + rule_samples + "pancakes.psvn ";

}  // namespace

TEST_SUITE("rules") {
  TEST_CASE("the samples have their well-known answers, and their moves read back") {
    const Sandbox box;
    for (const auto& [name, cost] : {std::pair{"missionaries", "11"},
                                     {"wolf-goat-cabbage", "7"},
                                     {"bridge", "17"},
                                     {"hanoi", "31"},
                                     {"pancakes", "8"},
                                     {"lights-out", "6"},
                                     {"loopover", "8"},
                                     {"cube-2x2x2", "8"}}) {
      const std::string file = rule_samples + name + ".psvn";
      const std::string puzzle = "rules " + file + " $(sed -n 's/^# Try://p' " + file + ")";
      INFO(file);
      CHECK(json_field(box.run(puzzle + " --format json").out, "cost") == cost);
      for (const std::string format : {"moves", "steps", "json"})
        CHECK(has(box.run(puzzle + " --format " + format + " | puzzlesolve verify " + puzzle +
                          " --moves - --optimal")
                      .out,
                  "that is optimal"));
    }
    // OEIS A092113, and the cube's published numbers.
    CHECK(json_field(box.run("explore" + pancakes_file + "--format json").out, "counts") ==
          "[1,7,42,251,1191,4281,10561,15011,8520,455]");
    CHECK(has(box.run("explore rules " + rule_samples + "cube-2x2x2.psvn").out,
              "3,674,160 states; diameter 11"));
  }

  TEST_CASE("a fault in a file is an error with its line") {
    const Sandbox box;
    const std::vector<std::array<std::string, 2>> cases = {
        {"3\n3 3 3\nA B => B A -\nGOAL 0 1 2\n", "line 3: a rule's left side needs 3 words"},
        {"3\n3 3 3\nA B - => B A\n- A B => - B A\nGOAL 0 1 2\n", "line 3: this line has too few"},
        {"3\n3 3 3\nA B - => B A - -\n- A B => - B A\nGOAL 0 1 2\n", "line 3"},
        {"3\n3 3 3\nA B - => B A -\nGOAL 0 1\n", "line 4: a goal needs 3 words"},
        {"3\n3 3 3\n\n7 B - => B 7 -\nGOAL 0 1 2\n",
         "line 4: '7' is no value of position 1, which takes 0 to 2"},
        {"3\n3 3 3\n01 B - => B 0 -\nGOAL 0 1 2\n", "line 3: '01' is no value"},
        {"3\n3 3 3\nA B -=> B A -\nGOAL 0 1 2\n", "line 3: in '-=>', => needs a space"},
        {"3\n3 3 3\nA B - => B A -\n", "line 3: there is no goal"},
        {"3\n3 3 3\nA B - => B A - COST -1\nGOAL 0 1 2\n", "line 3: a cost must be from 0"},
        {"3\n3 3 3\nA B - => B A - COST 1 LABEL X\nGOAL 0 1 2\n",
         "line 3: LABEL must come before COST"},
        {"3\n3 colour 3\nGOAL 0 1 2\n", "line 2: position 2 of 3 needs a domain"},
        {"DOMAIN d 2 a A\n3 d d d\n", "line 1: the domain 'D' has the value 'A' twice"},
        {"3\n3 3 3\n1 *0 - => *0 1 -\nGOAL 0 1 -\n", "line 3: an asterisk promises"},
        {"3\n3 3 3\nA B - => B A - COST 0.9\nGOAL 0 1 2\n",
         "line 3: a cost must be a whole number"},
        {"3\n3 3 3\n1 B - => \\0 1 -\nGOAL 0 1 2\n", "line 3: '\\0' is neither a value nor"},
        {"3\n3 3 3\n!1 B - => B !1 -\nGOAL 0 1 2\n", "line 3: '!1' is neither a value nor"},
        {"3\n3 3 3\nX+1 B - => B 1 -\nGOAL 0 1 2\n", "line 3: 'X+1' is no value"},
        {"DOMAIN d 2 car free\n2 d d\ncarr - => free car\nGOAL free car\n",
         "line 3: 'CARR' is no value of position 1"},
        {"DOMAIN d 2 car free\n2 d d\ncar - => free car\nGOAL free bus\n",
         "line 4: 'BUS' is no value of position 2"},
        {"1000000 2 2", "line 1: the number of positions must be from 1 to 1,024"},
        {"DOMAIN d 2 a b c\n1 d\n", "line 1: 'C' stands where the number of positions belongs"},
        {"3\n3 3 9999\n", "line 2: a domain has from 1 to 256 values"},
        {"3\n256 256 256\n- - - => A B C\nGOAL 0 1 2\n",
         "line 3: a file has at most 200,000 rules"},
    };
    for (const auto& [text, message] : cases) {
      box.write("file", text);
      const Run run = box.run("rules file 1 2 0");
      CHECK_MESSAGE((run.code == 2 && has(run.err, message)), text, run.err);
    }
    CHECK(has(box.run(pancakes_file + "1 2 3").err,
              "the start has 3 values, but a state of these rules has 8"));
    CHECK(has(box.run(pancakes_file + "1 2 3 4 5 6 7 9").err,
              "'9' at position 8, which takes 1 to 8"));
  }

  TEST_CASE("slips that are lawful get a note, and a misspelt label is never dropped") {
    const Sandbox box;
    box.write("file",
              "DOMAIN d 2 car free\n2 d d\ncar _ => free car LABEL car_on \nGOAL free car\n");
    CHECK(has(box.run("rules file car free").err, "line 3: '_' is no value"));
    CHECK(box.run("rules --rules '2 11 11 T10 T1 => T1 T10 GOAL 10 1' 1 10").err.empty());
    for (const std::string moves : {"car_onn car_on", "car_onn\ncar_on", "car_on car_xyzzy"})
      CHECK_MESSAGE(box.run("verify rules file car free --moves '" + moves + "'").code == 2, moves);
    CHECK(box.run("verify lloyd --board '1 2/0 3' --moves 'R tile xyz'").code == 2);
  }

  TEST_CASE("where rules share a label, a move says which was played") {
    const Sandbox box;
    box.write("file", "2\n2 2\n0 - => 1 - LABEL on\n- 0 => - 1 LABEL on\nGOAL 1 1\n");
    CHECK(box.run("rules file 0 0 --algo bfs --format moves").out == "ON@1 ON\n");
    CHECK(has(box.run("verify rules file 0 0 --moves 'on@2, on@2'").out,
              "move 2, 'on@2', is illegal"));
    CHECK(box.run("verify rules file 0 0 --moves 'on on'").code == 0);
    CHECK(has(box.run("verify rules file 0 0 --moves 'on on' --review").err, "as in 'ON@1'"));
  }

  TEST_CASE("a random start is about as far as a typical state") {
    const Sandbox box;
    const std::string bridge = "rules " + rule_samples + "bridge.psvn ";
    CHECK(box.run("generate " + bridge + "--seed 1 --count 300 | puzzlesolve " + bridge +
                  "--batch --format length | grep -cx 0")
              .out == "0\n");
    // Each lamp may be switched, and the last position is overwritten unseen. From any other value
    // of it no rule leads back.
    constexpr int lamps = 20;
    std::string file =
        fmt::format("{}\n{} 9\nGOAL {} 0\n", lamps + 1, fmt::join(std::vector(lamps, 2), " "),
                    fmt::join(std::vector(lamps, 0), " "));
    for (int move = 0; move < 2 * lamps; ++move) {
      std::vector<std::string> left(lamps, "-");
      std::vector<std::string> right = left;
      left[move / 2] = std::to_string(move % 2);
      right[move / 2] = std::to_string(1 - move % 2);
      file += fmt::format("{} - => {} 0\n", fmt::join(left, " "), fmt::join(right, " "));
    }
    box.write("lamps", file);
    const Run lit = box.run("generate rules lamps --seed 1 --count 20 | tr -cd 1");
    CHECK(lit.out.size() > 20 * lamps * 4 / 10);
  }

  TEST_CASE("the cache drops what was used longest ago, and old unfinished files") {
    const Sandbox box;
    const auto solve = [&](const std::string& name, const std::string& options) {
      const std::string file = rule_samples + name + ".psvn";
      REQUIRE(box.run("rules " + file + " $(sed -n 's/^# Try://p' " + file + ") --h pdb " + options)
                  .code == 0);
    };
    solve("hanoi", "");
    solve("bridge", "");
    REQUIRE(
        box.shell(
               "cd cache; touch -d 2020-01-01 *; echo mine >patterns-mine.pdb; touch -d 2020-01-01 "
               "patterns-mine.pdb tiles-old.pdb.part-1-0; touch tiles-new.pdb.part-1-0")
            .code == 0);
    solve("hanoi", "");
    solve("missionaries", "");
    const std::string all = box.run("tables list").out;
    CHECK((has(all, "bridge.psvn") && has(all, "tiles-new") && !has(all, "tiles-old")));
    const std::string bytes = box.shell("cat cache/p*0.pdb | wc -c | tr -d '\\n'").out;
    solve("wolf-goat-cabbage", "--cache-limit " + bytes);
    const std::string left = box.run("tables list").out;
    CHECK_MESSAGE((has(left, "hanoi.psvn") && has(left, "wolf") && !has(left, "bridge")), left);
    CHECK(box.read("cache/patterns-mine.pdb") == "mine\n");
  }

  TEST_CASE("no table relies on a promise that the start can break") {
    const Sandbox box;
    box.write("file",
              "2\n3 3\n1 *0 => *0 1 LABEL short\n1 2 => 2 2\n2 2 => 2 0\n2 0 => 0 1\nGOAL 0 1\n");
    for (const std::string method :
         {"", "--algo bibfs", "--algo astar --h pdb", "--algo idastar --h pdb"}) {
      CHECK(box.run("rules file 1 2 " + method).code == 2);
      CHECK(box.run("rules file 1 0 --format moves " + method).out == "SHORT\n");
    }
  }

  TEST_CASE("the other commands take rules") {
    const Sandbox box;
    const std::string start = "3 1 7 4 8 5 2 6 ";
    CHECK(box.run("generate" + pancakes_file + "--seed 1 --distance 3,9 | puzzlesolve" +
                  pancakes_file + "--batch --format length")
              .out == "3\n9\n");
    CHECK(box.run("generate rules " + rule_samples +
                  "cube-2x2x2.psvn --seed 1 --distance 9 | puzzlesolve rules " + rule_samples +
                  "cube-2x2x2.psvn - --format length")
              .out == "9\n");
    CHECK(box.run("compare" + pancakes_file + start +
                  "--algo bfs,bibfs,bae,astar,idastar,ucs --repeat 1")
              .code == 0);
    for (const std::string format : {"csv", "json"})
      CHECK(box.run(pancakes_file + start + "--format " + format + " | puzzlesolve verify" +
                    pancakes_file + "--batch")
                .code == 0);
    CHECK(box.run(pancakes_file + "2 1 4 3 5 6 7 8 --solutions all --format moves").out ==
          "FLIP3 FLIP4 FLIP3\n");
    CHECK(box.run(pancakes_file + "1 1 3 4 5 6 7 8").code == 1);
    CHECK(box.run(pancakes_file + start + "--node-limit 10").code == 3);
    CHECK(box.run(pancakes_file + start + "--trace tree.dot --log log.jsonl --algo astar").code ==
          0);
    CHECK(has(box.read("log.jsonl"), R"({"state":"3 1 7 4 8 5 2 6")"));

    const Run built = box.run(pancakes_file + start + "--h pdb --explain --format json");
    CHECK(has(built.err, "pattern databases: pieces"));
    CHECK(has(box.run("tables list").out, "for rules"));
    CHECK(signature(box.run(pancakes_file + start + "--h pdb --format json").out) ==
          signature(built.out));
    CHECK(
        (box.run("tables verify").code == 0 && has(box.run("tables clear").out, "removed 1 file")));
  }
}

}  // namespace puzzlesolve::testing
