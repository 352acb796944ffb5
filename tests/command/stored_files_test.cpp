// The table cache and checkpoints: their faults, and the files that earlier releases wrote.
#include <doctest/doctest.h>

#include <span>

#include "helpers/boards.hpp"
#include "helpers/sandbox.hpp"
#include "support/words.hpp"

namespace puzzlesolve::testing {
namespace {

const std::string with_tables =
    "lloyd --board '11 10 9 8/7 6 5 4/3 1 2 0' --algo idastar --h pdb --format json";
const std::string table_file = "cache/tiles-3x4-blank0-6-5.pdb";
const std::string stored = PUZZLESOLVE_SOURCE_DIR "/tests/stored/";

/// A second or so for the scalar kernel with Manhattan.
const std::string long_search =
    sanitized ? "lloyd --board '4 0 3 12/9 14 13 11/2 8 10 6/1 5 7 15' --format json "
              : "lloyd --board '8 7 2 4/11 12 1 5/3 14 15 9/10 13 6 0' --format json ";

}  // namespace

TEST_SUITE("stored") {
  TEST_CASE("a damaged, cut-off or foreign table is rebuilt with a note") {
    const Sandbox box;
    const std::string expected = signature(box.run(with_tables).out);
    const std::string sound = box.read(table_file);
    REQUIRE(sound.size() > 100'000);
    CHECK(box.run(with_tables).err.empty());

    REQUIRE(box.run("tables build 3x3").code == 0);
    std::vector<std::string> faulty = {sound.substr(0, 50'000), sound.substr(0, 30), "",
                                       sound + "x", "my notes"};
    for (const std::size_t byte : {3, 20, 25, 40, 127, 128, 90'000})
      faulty.emplace_back(sound)[byte] ^= 4;
    for (const std::string& bytes : faulty) {
      box.write(table_file, bytes);
      CHECK(box.run("tables verify").code == 1);
      const Run run = box.run(with_tables);
      CHECK((signature(run.out) == expected && has(run.err, "rebuilding") &&
             box.read(table_file) == sound));
    }
    box.write(table_file, box.read("cache/tiles-3x3-blank0-4-4.pdb"));
    CHECK(has(box.run(with_tables).err, "other tables"));
    CHECK(box.run("tables verify").code == 0);

    std::string newer = sound;
    newer[18] = 2;
    box.write(table_file, newer);
    CHECK((signature(box.run(with_tables).out) == expected && box.read(table_file) == newer));
  }

  TEST_CASE("a cache that cannot be written falls back to memory") {
    const Sandbox box;
    const std::string expected = signature(box.run(with_tables + " --no-cache").out);
    for (const std::string& script :
         {"touch file; puzzlesolve " + with_tables + " --cache-dir file/below",
          "ulimit -f 20; puzzlesolve " + with_tables}) {
      const Run run = box.shell(script);
      CHECK((run.code == 0 && signature(run.out) == expected && has(run.err, "in memory")));
    }
    CHECK(box.shell("ls cache").out.empty());
    CHECK(box.run("tables build 3x3 --cache-dir file/below").code == 4);
  }

  TEST_CASE("processes may build at once, goals share tables, and clear removes only ours") {
    const Sandbox box;
    const Run both = box.shell(
        "for goal in last first last; do puzzlesolve tables build 4x3 --goal $goal & done; "
        "puzzlesolve tables build 3x4; wait");
    CHECK(both.err.empty());
    CHECK(box.run("tables verify").out.ends_with(table_file + ": ok\n"));
    CHECK(lines_of(box.run("tables list").out).size() == 2);
    box.write("cache/notes.txt", "mine");
    box.write("cache/tiles-of-mine.pdb", "mine");
    box.write(table_file + ".part-1-0", "puzzlesolve ta");
    CHECK(box.shell("puzzlesolve tables clear >&2; ls cache").out ==
          "notes.txt\ntiles-of-mine.pdb\n");
  }

  TEST_CASE("auto's solution does not depend on the cache, and an easy board builds nothing") {
    const Sandbox box;
    REQUIRE(box.run("generate 4x4 --seed 5 --distance 30 --no-cache | puzzlesolve lloyd").code ==
            0);
    CHECK(box.shell("ls").out.empty());
    const std::string solve =
        "generate 4x4 --seed 6 --count 2 | puzzlesolve lloyd --batch --format moves";
    const std::string cold = box.run(solve).out;
    REQUIRE(box.run("tables build 4x4").code == 0);
    CHECK((cold.size() > 80 && box.run(solve).out == cold));
  }

  TEST_CASE("a search that is killed again and again ends like an unbroken one") {
    for (const std::string method : {"--algo idastar", "--optimal"}) {
      const Sandbox box;
      const std::string command = "puzzlesolve " + long_search + method +
                                  " --kernel scalar --checkpoint-every 10ms --checkpoint ";
      const std::string unbroken = signature(box.shell(command + "other --no-cache").out);
      // Each run is killed as soon as it has saved something new.
      const Run broken = box.shell(
          "touch saved; for signal in KILL KILL TERM KILL; do cp saved before; " + command +
          "saved --threads $((RANDOM % 3 + 1)) >/dev/null & while cmp -s saved before && kill -0 "
          "$!; do sleep 0.005; done; "
          "kill -$signal $!; wait; done; " +
          command + "saved");
      CHECK(signature(broken.out) == unbroken);
      CHECK(has(broken.err, "resuming from saved"));
    }
  }

  TEST_CASE("a limit saves the search, and a batch keeps its finished boards") {
    const Sandbox box;
    box.write("list", "8 6 7/2 5 4/3 0 1\n11 10 9 8/7 6 5 4/3 1 2 0\n1 2/0 3\n");
    const std::string batch = "lloyd --batch list --algo idastar --format json";
    const Run first = box.run(batch + " --checkpoint saved --node-limit 100000");
    const Run second = box.run(batch + " --checkpoint saved");
    CHECK((first.code == 3 && second.code == 0));
    CHECK(signature(second.out) == signature(box.run(batch).out));
    CHECK_MESSAGE(lines_of(second.out)[0] == lines_of(first.out)[0],
                  "the time shows that it was not solved again");
  }

  TEST_CASE("a checkpoint that does not fit is refused and left alone") {
    const Sandbox box;
    const std::string saving =
        long_search + "--algo idastar --node-limit 100000 --checkpoint saved ";
    REQUIRE(box.run(saving).code == 3);
    const std::string sound = box.read("saved");
    std::string flipped = sound;
    flipped[sound.size() - 3] ^= 1;
    std::string newer = sound;
    newer[23] = 2;
    const std::vector<std::tuple<std::string, std::string, std::string>> cases = {
        {sound, saving + "--h linear", "other settings"},
        {sound, "lloyd --board 1203 --algo idastar --checkpoint saved", "another puzzle"},
        {flipped, saving, "damaged"},
        {sound.substr(0, 40), saving, "damaged"},
        {sound.substr(0, 10), saving, "cut short"},
        {newer, saving, "version 2"},
        {"1 2\n3 0\n", saving, "not a checkpoint"}};
    for (const auto& [bytes, arguments, cause] : cases) {
      box.write("saved", bytes);
      const Run run = box.run(arguments);
      CHECK_MESSAGE((run.code == 2 && has(run.err, cause) && box.read("saved") == bytes), cause,
                    ": ", run.err);
    }
    CHECK(box.run("clock 12 1 4 --checkpoint no/such/folder").code == 4);
  }

  TEST_CASE("tables of format 1 still load, and are what would be built") {
    const Sandbox box;
    const std::string name = "tiles-3x3-blank0-4-4.pdb";
    REQUIRE(box.run("tables build 3x3").code == 0);
    CHECK(box.read("cache/" + name) == read_file(stored + name));
    const Run run = box.run(
        "lloyd --board '8 6 7/2 5 4/3 0 1' --h pdb --format length --cache-dir '" + stored + "'");
    CHECK((run.out == "31\n" && run.err.empty()));
  }

  TEST_CASE("pattern databases for rules of format 1 still load") {
    const Sandbox box;
    const std::string name = "patterns-82020b667c5a1325-400000.pdb";
    box.write(name, read_file(stored + name));
    const Run run = box.run("rules '" + stored +
                            "pancakes.psvn' 3 1 7 4 8 5 2 6 --h pdb --format length --cache-dir .");
    CHECK((run.out == "8\n" && run.err.empty()));
    CHECK(box.shell("ls *.pdb").out == name + "\n");
  }

  TEST_CASE("dense tables for rules of format 1 still load") {
    const Sandbox box;
    CHECK(box.shell("cp '" + stored + "'pieces-*.pdb . && ls *.pdb >before").code == 0);
    const Run run = box.run("rules '" + stored +
                            "pancakes.psvn' 3 1 7 4 8 5 2 6 --h pdb --format length --cache-dir .");
    CHECK((run.out == "8\n" && run.err.empty()));
    CHECK(box.shell("ls *.pdb").out == box.read("before"));
    CHECK(has(box.run("tables list --cache-dir .").out, "pancakes.psvn"));
  }

  TEST_CASE("checkpoints of format 1 still resume") {
    const Sandbox box;
    box.write("saved", read_file(stored + "format-1.checkpoint"));
    const std::string batch =
        "lloyd --batch '" + stored +
        "format-1.boards' --algo idastar --h pdb --prune duplicates --format json";
    const Run resumed = box.run(batch + " --checkpoint saved");
    CHECK((resumed.code == 0 && signature(resumed.out) == signature(box.run(batch).out)));
    // The search has already passed this limit, so the count shows that it was not begun again.
    box.write("saved", read_file(stored + "format-1.checkpoint"));
    CHECK(std::stoi(
              json_field(lines_of(box.run(batch + " --checkpoint saved --node-limit 10").out).at(1),
                         "generated")) > 10);
  }

  TEST_CASE("stored checkpoints of every kind end as their writer would have ended them") {
    const std::vector<std::string> rows = lines_of(read_file(stored + "checkpoints.tsv"));
    REQUIRE(rows.size() > 7);
    for (const std::string& row : std::span(rows).subspan(1)) {
      const std::vector<std::string_view> fields = split(row, "\t");
      const Sandbox box;
      box.write("saved", read_file(stored + std::string(fields[0])));
      const Run run = box.run(std::string(fields[3]) + " --format json --checkpoint saved");
      INFO(row, run.err);
      CHECK(has(run.err, row.starts_with("finished") ? "finished result" : "resuming"));
      CHECK(json_field(run.out, "length") == fields[1]);
      // Under a fractional weight the later iterations have other bounds than the writer's had.
      if (fields[2] != "-") CHECK(json_field(run.out, "generated") == fields[2]);
    }
  }
}

}  // namespace puzzlesolve::testing
