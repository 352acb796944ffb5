// What every kind of puzzle answers where a proof is out of reach.
#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include "helpers/sandbox.hpp"

namespace puzzlesolve::testing {
namespace {

std::string stack_flipped_to(int height, int flipped, const std::string& prefix) {
  std::string text;
  for (int at = 0; at < height; ++at)
    text += fmt::format("{}{} ", prefix, at < flipped ? flipped - 1 - at : at);
  return text;
}

std::string rules_of_pancakes(int height) {
  std::string text = fmt::format("{}\n{}\n", height, fmt::join(std::vector(height, height), " "));
  for (int flipped = 2; flipped <= height; ++flipped)
    text += fmt::format("{}=> {}LABEL flip{}\n", stack_flipped_to(height, 0, "P"),
                        stack_flipped_to(height, flipped, "P"), flipped);
  return text + "GOAL " + stack_flipped_to(height, 0, "");
}

/// Its only solution counts through all the states of so many bits.
std::string rules_of_counter(int bits) {
  std::string text = fmt::format("{}\n{}\n", bits, fmt::join(std::vector(bits, 2), " "));
  for (int carry = 0; carry < bits; ++carry) {
    std::vector<std::string> left(bits, "-");
    std::vector<std::string> right = left;
    for (int bit = 0; bit <= carry; ++bit) {
      left[bit] = bit < carry ? "1" : "0";
      right[bit] = bit < carry ? "0" : "1";
    }
    text += fmt::format("{} => {}\n", fmt::join(left, " "), fmt::join(right, " "));
  }
  return text + fmt::format("GOAL {}\n", fmt::join(std::vector(bits, 1), " "));
}

const std::string loose_tray =
    "blocks --board AABBC./DEEFC./DGHF../IIJJ../K.LL../...... --metric step "
    "--goal .IIJJ./KLL.../C...../CD..F./.DEEF./BBAAGH";

}  // namespace

TEST_SUITE("unproved") {
  TEST_CASE("by a deadline, rules and blocks give a solution that is labelled as unproved") {
    const Sandbox box;
    box.write("pancakes", rules_of_pancakes(30));
    const std::string stack = box.run("generate rules pancakes --seed 1 | tr -d '\\n'").out;
    for (const std::string& puzzle : {"rules pancakes " + stack, loose_tray}) {
      const Run run = box.run(puzzle + " --within 2s --format json | tee record");
      INFO(puzzle, run.out, run.err);
      CHECK(json_field(run.out, "optimal") == "false");
      CHECK(std::stoi(json_field(run.out, "lower_bound")) <
            std::stoi(json_field(run.out, "length")));
      CHECK(box.run("verify " + puzzle + " --moves - <record").code == 0);
      const Run again = box.run(puzzle + " --within 20ms --format length --shorten - <record");
      CHECK(std::stoi(again.out) <= std::stoi(json_field(run.out, "length")));
    }
  }

  TEST_CASE("with no solution by the deadline it gives up, and names the option") {
    const Sandbox box;
    box.write("counter", rules_of_counter(50));
    const Run run = box.run("rules counter " + std::string(50, '0') + " --within 100ms");
    CHECK(run.code == 3);
    CHECK_MESSAGE(has(run.err, "raise --within"), run.err);
  }

  TEST_CASE("a twisted corner is refuted before any search") {
    const Sandbox box;
    const std::string cube = PUZZLESOLVE_SOURCE_DIR "/puzzles/rules/samples/cube-2x2x2.psvn";
    const Run run = box.run("rules " + cube + " WWWGWRRRGRGGYYYYOOOOBBBB --format json");
    CHECK(run.code == 1);
    CHECK(json_field(run.out, "algorithm") == "\"precheck\"");
  }

  TEST_CASE("a review of a board with a wall bounds every state that it cannot prove") {
    const Sandbox box;
    const std::string puzzle = "lloyd --board '1 9 14 2/0 = 6 7/3 11 10 4/12 13 5 8'";
    const Run run = box.run("verify " + puzzle + " --moves ULDLUR --review --format json");
    INFO(run.out, run.err);
    CHECK(has(json_field(run.out, "verdict"), "out of reach"));
    CHECK(!has(json_field(run.out, "upper_bounds"), "null"));
  }
}

}  // namespace puzzlesolve::testing
