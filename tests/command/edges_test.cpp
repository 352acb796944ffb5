// Work that must not be lost, advice that must work, and figures that must not mislead.
#include <doctest/doctest.h>

#include <set>

#include "helpers/boards.hpp"
#include "helpers/sandbox.hpp"
#include "support/files.hpp"

namespace puzzlesolve::testing {
namespace {

const std::string far_board = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0";
const std::string endless_search =
    "puzzlesolve lloyd --board '" + far_board + "' --algo idastar --threads 1 ";
const std::string until_saved = " & until [[ -s in/saved ]]; do sleep 0.01; done; ";

/// The command without the options that the text names, or their values.
std::string without_options(const std::string& command, const std::string& text) {
  const std::vector<std::string_view> named = split(text, " ,");
  std::string kept;
  bool is_dropped = false;
  for (const std::string_view word : split(command, " ")) {
    if (word.starts_with("--")) is_dropped = std::ranges::count(named, word) > 0;
    if (!is_dropped) kept += fmt::format("{} ", word);
  }
  return kept;
}

std::string text_between(const std::string& text, const std::string& before,
                         const std::string& after) {
  const std::size_t end = text.find(after);
  if (end == std::string::npos) return "";
  const std::size_t begin = text.rfind(before, end) + before.size();
  return text.substr(begin, end - begin);
}

}  // namespace

TEST_SUITE("edges") {
  TEST_CASE("each piece of advice after a limit works") {
    const Sandbox box;
    int followed = 0;
    for (const std::string puzzle :
         {"lloyd --board 867254301", "lloyd --board 867254301 --cost tile",
          "lloyd --board 867254301 --metric multi",
          "lloyd --board 867254301 --goal 1,2,3/4,?,?/?,?,?", "water 1 97 101",
          "vclock 1000 1 500 7 -3"}) {
      for (const std::string method : {"", "--optimal", "--solutions 2", "--algo ucs",
                                       "--h hamming --weight 1.5", "--checkpoint saved"}) {
        const std::string command =
            fmt::format("{} {} --format length --node-limit 20", puzzle, method);
        const Run run = box.run(command);
        INFO(command, "\n", run.err);
        REQUIRE((run.code == 3 && has(run.err, "raise --node-limit")));
        CHECK(box.run(command + " --node-limit 1G").code == 0);
        if (const std::string named = text_between(run.err, "leave out ", " for the fastest way");
            !named.empty())
          CHECK(box.run(without_options(command, named + " --node-limit")).code == 0);
        if (const std::string named = text_between(run.err, "leave out ", " and add --within");
            !named.empty()) {
          CHECK(box.run(without_options(command, named) + "--within 10s").code == 0);
          ++followed;
        }
        REQUIRE(box.shell("rm -f saved").code == 0);
      }
    }
    CHECK(followed == 24);
  }

  TEST_CASE("other messages that name an option work when they are followed") {
    const Sandbox box;
    box.write("list", "1 2/0 3\n1 0/3 2\n0 2/1 3\n");
    box.write("positions", "positions:\n2 0 1 3\n");
    for (const auto& [command, advice] : std::vector<std::pair<std::string, std::string>>{
             {"lloyd list", "--batch"},
             {"lloyd positions", "--layout positions"},
             {"lloyd --board '1 2 3 4 0 5'", "--size 3x2"},
             {"lloyd --board '2 8 3/1 6 4/7 0 5'", "--goal snail"},
             {"lloyd --board '1 2 0/3 9 4' --goal '0 1 2/3 4 9'", "--blank 9"},
             {"lloyd --board '1 2 3/4 0 5' - list", "--force"},
             {"verify lloyd --board '1 2/0 3' --moves L", "--notation tile"}}) {
      const Run run = box.run(command);
      CHECK_MESSAGE((run.code != 0 && has(run.out + run.err, advice)), command, run.err);
      CHECK_MESSAGE(box.run(command + " " + advice).code <= (has(advice, "--blank") ? 1 : 0),
                    command);
    }
    CHECK_FALSE(has(box.run("lloyd --board 867254301 --cost tile --algo idastar --node-limit 20 "
                            "--checkpoint saved")
                        .err,
                    "resumes"));
  }

  TEST_CASE("an empty batch says so, and help lists only a puzzle's own heuristics") {
    const Sandbox box;
    CHECK(has(box.run("lloyd --batch /dev/null").err, "found no puzzle"));
    CHECK((has(box.run("lloyd --help").out, "|pdb") && !has(box.run("water --help").out, "pdb")));
  }

  TEST_CASE("control codes in users' text reach no terminal") {
    const Sandbox box;
    box.write(
        "in",
        R"({"id": "a\u001b[31m\u009bb", "start": "2 1/0 3", "moves": "R", "reason": "\u001b"})");
    for (const std::string command :
         {"verify lloyd --batch in", "lloyd --batch in --stats", "lloyd --batch in --format csv",
          "lloyd --batch in --format json", "compare lloyd --batch in", "lloyd $'\\e[31m'"}) {
      const Run run = box.run(command + " 2>&1");
      CHECK_MESSAGE((!run.out.empty() && !has(run.out, "\x1B") && !has(run.out, "\xC2\x9B")),
                    command);
    }
  }

  TEST_CASE("a comma groups thousands only where it can") {
    const Sandbox box;
    CHECK(
        box.run("generate 3x3 --distance 2,4..5 | puzzlesolve lloyd --batch --format length").out ==
        "2\n4\n5\n");
    CHECK(lines_of(box.run("generate 2x2 --count 1,000").out).size() == 1000);
    CHECK(box.run("generate 3x3 --count 1,2").code == 2);
    const Run short_of = box.run("generate 2x2 --count 13 --distinct");
    CHECK((short_of.code == 2 && lines_of(short_of.out).size() == 12 &&
           has(short_of.err, "only 12")));
  }

  TEST_CASE(
      "a comparison averages over the boards that every method solved, and hides no fallback") {
    const Sandbox box;
    box.write("list", "1 2 3/4 0 6/7 5 8\n8 6 7/2 5 4/3 0 1\n");
    const std::string table = box.run(
                                     "compare lloyd --batch list --algo bfs,astar --h manhattan "
                                     "--node-limit 50k --repeat 1 --format markdown")
                                  .out;
    CHECK((has(table, "mean length of 1") && has(table, "| bfs | - | 2.00 |") &&
           has(table, "| astar | manhattan | 2.00 |")));
    const Run fallback = box.run(
        "compare lloyd --board 'a a/. b' --goal 'a a/b .' --algo astar,bae --h linear,assignment "
        "--weight 2");
    CHECK((has(fallback.out, "linear (assignment)") &&
           has(fallback.err, "linear needs distinct tiles") &&
           has(fallback.err, "--weight has no effect on bae")));
    const std::string header =
        lines_of(box.run("compare lloyd --batch list --by-length --repeat 1 --format csv").out)
            .at(0);
    const std::vector<std::string_view> names = split(header, ",");
    CHECK(std::set(names.begin(), names.end()).size() == names.size());
  }

  TEST_CASE("a checkpoint that fails to save ends no search, and is tried again") {
    const Run run = Sandbox().shell(
        "mkdir in; " + endless_search + "--checkpoint in/saved --checkpoint-every 20ms 2>notes" +
        until_saved +
        "mv in away; until grep -q 'goes on' notes || ! kill -0 $!; do sleep 0.01; done; mkdir in; "
        "until [[ -s in/saved ]] || ! kill -0 $!; do sleep 0.01; done; kill $!; wait $!");
    CHECK(run.code == 130);
    CHECK(Sandbox().shell(endless_search + "--checkpoint no/such/folder").code == 4);
  }

  TEST_CASE("a scheduler's warning saves the search") {
    for (const std::string signal : {"USR1", "USR2", "XCPU"}) {
      const Run run = Sandbox().shell(fmt::format(
          "mkdir in; {}--checkpoint in/saved --checkpoint-every 20ms{}kill -{} $!; wait $!",
          endless_search, until_saved, signal));
      CHECK((run.code == 130 && has(run.err, "the same checkpoint resumes")));
    }
  }

  TEST_CASE("a checkpoint serves one run at a time, and is no OUTPUT") {
    const Sandbox box;
    const std::string saving =
        endless_search + "--checkpoint in/saved --checkpoint-every 20ms --time-limit 60s";
    const Run second = box.shell("mkdir in; " + saving + until_saved + saving +
                                 "; code=$?; kill $!; wait; ls in; exit $code");
    CHECK((second.code == 2 && has(second.err, "another run is using") &&
           has(second.out, "saved\n") && !has(second.out, "lock")));
    const std::string saved = box.read("in/saved");
    CHECK((box.run("lloyd --board 1203 - in/saved").code == 2 && box.read("in/saved") == saved));
  }

#ifndef PUZZLESOLVE_MPI
  TEST_CASE("a build without MPI says so under a launcher") {
    CHECK(has(Sandbox().shell("OMPI_COMM_WORLD_SIZE=2 puzzlesolve --version").err, "no MPI"));
  }
#endif

  TEST_CASE("a trace or a log that fails costs no solution") {
    for (const std::string file : {"--trace", "--log"}) {
      const Sandbox box;
      const Run run =
          box.run("lloyd --board '5 1 3/2 6 8/4 0 7' - out --algo bfs --format length " + file +
                  " /dev/full");
      CHECK((run.code == 4 && has(run.err, "/dev/full") && box.read("out") == "11\n"));
    }
  }

  TEST_CASE("an OUTPUT that is mounted gets its result") {
    const Sandbox box;
    if (box.shell("touch real out; unshare -rm mount --bind real out").code != 0) {
      MESSAGE("this system lets no test mount a file");
      return;
    }
    const Run run = box.shell(
        "unshare -rm sh -c 'mount --bind real out; puzzlesolve lloyd --board 1203 --format moves - "
        "out' && ls");
    CHECK((run.out == "out\nreal\n" && box.read("real") == "R\n"));
  }

  TEST_CASE("an interrupted batch prints what was finished behind an unfinished board") {
    const Sandbox box;
    box.write("list", far_board + "\n1 2/0 3\n0 2/1 3\n");
    const Run run = box.shell(
        "timeout --preserve-status 1 puzzlesolve lloyd --batch list --algo idastar --threads 2 "
        "--format length");
    CHECK((run.code == 130 && run.out == "\n1\n2\n"));
  }

  TEST_CASE("a table on another machine's disk is copied, and so outlives its file") {
    CHECK_FALSE(File::open_regular("/proc/self/status").is_safe_to_map());
    const Sandbox box;
    const std::string bytes(10'000, 'x');
    box.write("table", bytes);
    const MappedFile copy(File::open_regular(box.path("table")), true);
    REQUIRE(box.shell(": >table").code == 0);
    CHECK(copy.bytes() == bytes);
  }
}

}  // namespace puzzlesolve::testing
