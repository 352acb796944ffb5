// Limits, signals, output files and batches, through the real binary.
#include <doctest/doctest.h>
#include <unistd.h>

#include "helpers/boards.hpp"
#include "helpers/sandbox.hpp"

namespace puzzlesolve::testing {
namespace {

/// It needs 72 moves.
const std::string transposed = "lloyd --board '1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0' ";

void check_gave_up(const Run& run, const std::string& cause) {
  INFO(run.out, run.err);
  REQUIRE(run.code == 3);
  CHECK(
      (json_field(run.out, "status") == "\"limit\"" && has(json_field(run.out, "reason"), cause)));
  const int bound = std::stoi(json_field(run.out, "lower_bound"));
  CHECK((bound > 0 && bound <= 72));
  CHECK(
      (has(run.err, "at least") && has(run.err, "generated") && has(run.err, "raise --" + cause)));
}

}  // namespace

TEST_SUITE("limits") {
  TEST_CASE("time and node limits stop every algorithm") {
    const Sandbox box;
    for (const std::string method :
         {"auto", "bfs", "dfs", "ids", "ucs", "bibfs", "bae", "astar", "idastar",
          "idastar --h linear", "greedy --h zero", "beam --beam-width 9000000"}) {
      check_gave_up(box.run(transposed + "--format json --time-limit 100ms --algo " + method),
                    "time");
      const Run counted = box.run(transposed + "--format json --node-limit 5000 --algo " + method);
      check_gave_up(counted, "node");
      CHECK(json_field(counted.out, "generated") == "5000");
    }
  }

  TEST_CASE("the process stays within the memory limit") {
    const Sandbox box;
    for (const std::string method : {"bfs", "dfs", "ucs", "bibfs", "bae", "astar",
                                     "greedy --h zero", "beam --beam-width 9000000"}) {
      const Run run = box.run(transposed + "--format json --memory-limit 40M --algo " + method);
      check_gave_up(run, "memory");
      CHECK(has(run.err, "leave out --algo"));
      if (!sanitized) CHECK_MESSAGE(run.peak_bytes <= 40 << 20, method);
    }
    CHECK(box.run("tables build 4x4 --tier large --memory-limit 100M").code == 3);
    CHECK(box.run("explore lloyd --size 4x4 --memory-limit 30M").code == 3);
  }

  TEST_CASE("the default memory limit respects ulimit" * doctest::skip(sanitized)) {
    check_gave_up(
        Sandbox().shell("ulimit -v 150000; puzzlesolve " + transposed + "--algo bfs --format json"),
        "memory");
  }

  TEST_CASE("a limit that strikes with a solution in hand still prints it") {
    const Run run = Sandbox().shell(
        "puzzlesolve generate 7x7 --seed 1 | puzzlesolve lloyd --node-limit 200000 --format json");
    CHECK(
        (run.code == 0 && json_field(run.out, "optimal") == "false" && has(run.err, "node limit")));
  }

  TEST_CASE("Ctrl-C gives the summary and exit 130, even while waiting for input") {
    const Sandbox box;
    const std::string interrupt = "timeout --preserve-status -s INT 1 puzzlesolve ";
    const Run search = box.shell(interrupt + transposed + "--algo idastar");
    CHECK((search.code == 130 && has(search.err, "at least") && has(search.err, "generated")));
    // ThreadSanitizer holds back a signal while the thread that got it waits for a mutex.
    const std::string threads = sanitized ? "1" : "2";
    const Run waiting = box.shell("mkfifo in; exec 3<>in; echo 1203 >&3; " + interrupt +
                                  "lloyd --batch in --format length --threads " + threads);
    CHECK((waiting.code == 130 && waiting.out == "1\n"));
  }

  TEST_CASE("OUTPUT never destroys a board, and a script can run twice") {
    const Sandbox box;
    box.write("a", "1 2\n3 0\n");
    for (const std::string text :
         {"1 2\n0 3\n", "1203\n0123\n1 2 3/4 0 5\n", "ab\n.a\n", "1 2 3 4 0 5\n",
          "1 2 3\n4 O\n7 5 8\n", "1 2 3\n4 4 6\n7 8 0\n", "1230\n",
          R"({"id":"b","board":[1,0,3,2]})", "id,status,board\na,new,1203\n", "? ?\n3 ?\n",
          "a few notes\n", "<!DOCTYPE html>\n", "digraph mine {}\n"}) {
      box.write("b", text);
      CHECK_MESSAGE((box.run("lloyd a b").code == 2 && box.run("lloyd a --trace b").code == 2 &&
                     box.read("b") == text),
                    text);
    }
    CHECK(box.shell("ln -s a link; puzzlesolve lloyd a link").code == 2);
    CHECK(box.run("lloyd - a <a").code == 2);
    CHECK(box.run("lloyd a new --trace ./new").code == 2);
    CHECK((box.run("lloyd a b --force --format length").code == 0 && box.read("b") == "0\n"));
    box.write("c", "2 1\n3 0\n");
    box.write("d", "1 2\n0 3\n");
    for (const std::string format : {"steps", "moves", "length", "json", "csv", "html"}) {
      for (const std::string input : {"a", "c", "d", "d"})
        CHECK_MESSAGE(box.run("lloyd " + input + " b --format " + format).code < 2, format);
    }
    for (const std::string ours : {"\n", "1231\n", "A:R2 B:DL\n", "1,1:R; 1,2:R; 2,1:U; 2,2:U\n"}) {
      box.write("b", ours);
      CHECK(box.run("lloyd a b").code == 0);
    }
  }

  TEST_CASE("OUTPUT is replaced only by a complete result") {
    const Sandbox box;
    box.write("out", "ULDR");
    CHECK(box.run(transposed + "- out --node-limit 10").code == 3);
    CHECK(box.run("lloyd --board '1 1/2 0' - out --format json").code == 2);
    CHECK(box.shell("ulimit -f 1; puzzlesolve lloyd --board 1203 - out --format html").code == 4);
    CHECK((box.read("out") == "ULDR" && box.shell("ls").out == "out\n"));
    CHECK(box.run("lloyd --board 1203 - no/such/folder").code == 4);
    CHECK(box.shell("chmod 600 out; ln -s out link; puzzlesolve lloyd --board 1203 - link --format "
                    "moves; stat -c %a out; cat link")
              .out == "600\nR\n");
  }

  TEST_CASE("a replaced OUTPUT keeps its owner and group" * doctest::skip(geteuid() != 0)) {
    CHECK(Sandbox()
              .shell("touch out; chown 12:34 out; chmod 640 out; puzzlesolve lloyd --board 1203 - "
                     "out; stat -c %u:%g:%a out")
              .out == "12:34:640\n");
  }

  TEST_CASE("a batch's comparison says which columns are totals") {
    const Run run = Sandbox().run(
        "generate 2x3 --count 3 | puzzlesolve compare lloyd --batch --format markdown");
    CHECK((has(run.out, "mean length") && has(run.out, "total expanded") &&
           has(run.out, "total time")));
  }

  TEST_CASE("devices, pipes, a full disk and a closed pipe") {
    const Sandbox box;
    CHECK(box.run("lloyd --board 1203 - /dev/null").code == 0);
    CHECK(
        box.shell(
               "mkfifo pipe; cat pipe & puzzlesolve lloyd --board 1203 - pipe --format moves; wait")
            .out == "R\n");
    for (const std::string command :
         {"clock 12 1 4", "generate 3x3", "--help", "lloyd --batch <(echo 1203)"}) {
      const Run full = box.run(command + " >/dev/full");
      CHECK_MESSAGE((full.code == 4 && has(full.err, "No space")), command);
    }
    const Run closed =
        box.shell("puzzlesolve generate 3x3 --count 1e12 | puzzlesolve lloyd --batch | head -n 1");
    CHECK((closed.out == "== stdin:1 ==\n" && closed.err.empty()));
  }

  TEST_CASE("a batch keeps its order, goes on past bad lines, and exits with the highest code") {
    const Sandbox box;
    box.write("list", "# boards\nfirst 8 6 7/2 5 4/3 0 1\n\n2 1/3 0\nbad 1 2/3 3\n1 2/0 3\n");
    box.write("grid", "1 2 3\n4 0 6\n7 5 8\n");
    box.write("faulty", "1 2 3 4\n5 6 7 8\n9 9 11 12\n13 14 15 0\n");
    const Run run = box.run("lloyd --batch list missing grid faulty --format length");
    CHECK((run.code == 2 && run.out == "31\n\n\n1\n\n2\n\n"));
    CHECK((has(run.err, "list, line 5") && has(run.err, "faulty, line 3")));
    CHECK(box.run("lloyd --batch list --format csv | cut -d, -f1,2").out ==
          "id,status\nfirst,solved\nlist:4,unsolvable\nbad,error\nlist:6,solved\n");
  }

  TEST_CASE("a short list in a file loses no board") {
    const Sandbox box;
    for (const std::string options :
         {"3x3", "3x1", "1x2", "3x2 --goal 'a a b/b c .'", "2x2 --goal 'A B/C .'"}) {
      const Run run =
          box.shell("puzzlesolve generate --count 2 --seed 5 " + options +
                    " >list; puzzlesolve lloyd --batch list --format length" + options.substr(3));
      CHECK_MESSAGE((run.code == 0 && lines_of(run.out).size() == 2), options, run.err);
    }
    box.write("list", "l234O6758\n123406758\n");
    CHECK(box.run("lloyd --batch list --format length").out == "\n2\n");
  }

  TEST_CASE("a batch answers each line as it arrives") {
    const Run run = Sandbox().shell(
        "coproc puzzlesolve lloyd --batch --format moves; for board in 1203 1032; do echo $board "
        ">&${COPROC[1]}; read -r -t 60 line <&${COPROC[0]}; echo $line; done");
    CHECK(run.out == "R\nD\n");
  }

  TEST_CASE("a batch gives the same moves and counts on any number of threads") {
    const Sandbox box;
    const std::string boards = sanitized ? "4x3 --count 60" : "4x4 --count 25";
    REQUIRE(box.shell("puzzlesolve generate 3x3 --count 1500 --seed 2 >list; puzzlesolve generate "
                      "--seed 3 " +
                      boards + " >>list")
                .code == 0);
    const std::string one = box.run("lloyd --batch list --no-cache --format json --threads 1").out;
    CHECK((has(one, "\"manhattan\"") && has(one, "\"pdb\"")));
    CHECK(signature(one) ==
          signature(box.run("lloyd --batch list --no-cache --format json --threads 4").out));
  }

  TEST_CASE("a longer batch takes no more memory" * doctest::skip(sanitized)) {
    const Sandbox box;
    REQUIRE(
        box.shell("puzzlesolve generate 3x3 --count 60000 --seed 4 >long; head -n 6000 long >short")
            .code == 0);
    const auto peak = [&](const std::string& list) {
      return box.run("lloyd --no-cache --threads 2 --format length --batch " + list).peak_bytes;
    };
    CHECK(peak("long") < peak("short") + 1'000'000);
  }
}

}  // namespace puzzlesolve::testing
