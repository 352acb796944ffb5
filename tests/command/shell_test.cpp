// How the command behaves in a shell: redirections, closed streams, signals, the terminal, the
// help.
#include <doctest/doctest.h>

#include "helpers/boards.hpp"
#include "helpers/sandbox.hpp"

namespace puzzlesolve::testing {
namespace {

const std::string one_move = "puzzlesolve lloyd --board 1203 --format moves - ";
const std::string endless =
    "puzzlesolve lloyd --board '1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0' --algo idastar --threads 1 ";

/// Starts a search, and signals it once its first checkpoint shows that it runs.
std::string signalled(const std::string& before, const std::string& signals) {
  return "set -m; " + before + endless +
         "--checkpoint saved --checkpoint-every 20ms & until [[ -s saved ]]; do sleep 0.01; "
         "done; " +
         signals + "; wait $!";
}

}  // namespace

TEST_SUITE("shell") {
  TEST_CASE("an OUTPUT that names an open descriptor writes through it") {
    const Sandbox box;
    REQUIRE(box.shell("ln -s /dev/fd/1 link").code == 0);
    for (const std::string name : {"/dev/fd/1", "/dev/stdout", "/proc/self/fd/1", "link"}) {
      CHECK(box.shell("{ echo before; " + one_move + name + "; echo after; } >log; cat log").out ==
            "before\nR\nafter\n");
      CHECK(box.shell("echo 1 2/0 3 >log; " + one_move + name + " >>log; cat log").out ==
            "1 2/0 3\nR\n");
    }
    CHECK(box.shell("{ echo a >&5; " + one_move + "/dev/fd/5; echo b >&5; } 5>log; cat log").out ==
          "a\nR\nb\n");
    CHECK(box.shell(one_move + "/dev/fd/55").code == 4);
  }

  TEST_CASE("the longest names work for OUTPUT and for a checkpoint") {
    const Sandbox box;
    const std::string name(254, 'n');
    CHECK(box.shell(one_move + name + "1 --checkpoint " + name + "2").code == 0);
    CHECK((box.read(name + "1") == "R\n" && !box.read(name + "2").empty()));
  }

  TEST_CASE("a closed standard stream is an error, and no file takes its place") {
    const Sandbox box;
    const Run input = box.shell("set -o pipefail; timeout 60 puzzlesolve lloyd <&- | cat");
    CHECK((input.code == 2 && has(input.err, "closed")));
    CHECK(box.run("clock 12 1 4 >&-").code == 4);
    CHECK((box.shell(one_move + "out --stats 2>&-").code == 0 && box.read("out") == "R\n"));
  }

  TEST_CASE("a batch goes on after a line that is too long") {
    const Sandbox box;
    box.write("list", "1203\n" + std::string(5'000'000, '1') + "\n1032\n");
    for (const std::string input : {"list", "<(cat list)"}) {
      const Run run = box.run("lloyd --format moves --batch " + input);
      CHECK((run.code == 2 && run.out == "R\n\nD\n" && has(run.err, "line 2")));
    }
  }

  TEST_CASE("a finished checkpoint explains and traces as the search did") {
    for (const std::string method : {"--algo auto", "--algo astar --h linear", "--h pdb"}) {
      const Sandbox box;
      const std::string solve = "lloyd --board '4 1 3/7 2 6/0 5 8' " + method;
      REQUIRE(box.run(solve + " --checkpoint saved").code == 0);
      CHECK(box.run(solve + " --checkpoint saved --explain").out ==
            box.run(solve + " --explain").out);
      REQUIRE(box.run(solve + " --checkpoint saved --trace tree").code == 0);
      CHECK(has(box.read("tree"), "g=0 h=6 f=6"));
    }
  }

  TEST_CASE(
      "a program's signal gives exit 130, a hang-up saves and kills, and an ignored one is "
      "ignored") {
    CHECK(Sandbox().shell(signalled("", "kill -INT $!")).code == 130);
    const Run hung_up = Sandbox().shell(signalled("", "kill -HUP $!"));
    CHECK((hung_up.code == 129 && has(hung_up.err, "the same checkpoint resumes")));
    const Run ignoring = Sandbox().shell(
        signalled("trap '' INT HUP; ", "kill -INT $!; kill -HUP $!; sleep 0.3; kill -KILL $!"));
    CHECK(ignoring.code == 137);
  }

  TEST_CASE("a signal ends a batch whose reader has stalled") {
    const Run run = Sandbox().shell(
        "mkfifo out; exec 3<>out; puzzlesolve generate 3x3 --count 20000 >list; "
        "timeout --preserve-status -k 60 1 puzzlesolve lloyd --batch list --threads 4 >out");
    CHECK(run.code == 130);
  }

  TEST_CASE("Ctrl-C at a terminal ends the shell's loop too") {
    const Sandbox box;
    box.write(
        "loop",
        "for turn in 1 2; do " + endless +
            "--time-limit 20s --checkpoint saved --checkpoint-every 20ms; touch went-on; done");
    const Run run = box.shell(
        "{ until [[ -s saved ]]; do sleep 0.01; done; printf '\\003'; sleep 1; } | timeout 100 "
        "script -qec 'exec bash loop' /dev/null; ls");
    CHECK((has(run.out, "interrupted") && !has(run.out, "went-on")));
  }

  TEST_CASE("a dumb terminal gets no escape codes, and --quiet no notes") {
    const Sandbox box;
    const Run dumb =
        box.shell("TERM=dumb script -qec \"" + endless + "--time-limit 1500ms\" /dev/null");
    CHECK((has(dumb.out, "time limit") && !has(dumb.out, "\x1B")));
    const std::string noisy = "clock 12 13 4 --algo bfs --h zero ";
    CHECK((!box.run(noisy).err.empty() && box.run(noisy + "-q").err.empty()));
    CHECK(has(box.run(noisy + "--quiet --stats").err, "algorithm bfs"));
    CHECK(has(box.run("clock 0 1 1 -q").err, "error"));
  }

  TEST_CASE("a missing base folder for caches is made private") {
    const Sandbox box;
    for (const std::string place : {"XDG_CACHE_HOME=$PWD/base", "XDG_CACHE_HOME= HOME=$PWD"})
      REQUIRE(box.shell("PUZZLESOLVE_CACHE= " + place + " puzzlesolve tables build 2x2").code == 0);
    CHECK(box.shell("stat -c %a base .cache").out == "700\n700\n");
  }

  TEST_CASE("-h fits a screen, --help is grouped, and only a close option is suggested") {
    const Sandbox box;
    for (const std::string command :
         {"", "lloyd", "water", "clock", "compare", "verify", "explore", "generate", "tables"}) {
      const std::vector<std::string> lines = lines_of(box.run(command + " -h").out);
      CHECK_MESSAGE((lines.size() > 5 && lines.size() < 24), command);
      for (const std::string& line : lines) CHECK_MESSAGE(line.size() <= 80, line);
    }
    const std::string help = box.run("lloyd --help").out;
    CHECK((help.find("--algo") < help.find("Limits:") &&
           help.find("Limits:") < help.find("--node-limit")));
    CHECK(has(box.run("lloyd --time-limt 1s").err, "did you mean '--time-limit'"));
    for (const std::string far : {"--verbose", "--foo", "--out", "--moo", "-x"})
      CHECK_FALSE(has(box.run("lloyd " + far).err, "did you mean"));
  }

  TEST_CASE("a goal that is also a folder's name is a goal") {
    CHECK(Sandbox().run("lloyd --board ./. --goal ./. --format length").out == "0\n");
  }
}

}  // namespace puzzlesolve::testing
