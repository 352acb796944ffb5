// The section on rule files.
#include <fmt/format.h>

#include "bench.hpp"

namespace puzzlesolve::bench {
namespace {

std::string pancake_rules(int height) {
  const auto stack = [&](int flipped) {
    std::string text;
    for (int at = 0; at < height; ++at)
      text += at < flipped ? fmt::format("P{} ", flipped - 1 - at) : fmt::format("P{} ", at);
    return text;
  };
  std::string rules = fmt::format("{}\n", height);
  std::string goal = "GOAL";
  for (int at = 0; at < height; ++at) {
    rules += fmt::format("{} ", height);
    goal += fmt::format(" {}", at);
  }
  for (int flipped = 2; flipped <= height; ++flipped)
    rules += fmt::format("\n{}=> {}", stack(0), stack(flipped));
  return rules + "\n" + goal + "\n";
}

void report_run(const Bench& bench, const std::string& what, const Run& run) {
  bench.report(what, run.seconds, megabytes(run.peak_bytes));
}

}  // namespace

void bench_rules(const Bench& bench) {
  bench.box.write("pancakes", pancake_rules(14));
  bench.run("generate rules pancakes --seed 1 --count 20 >stacks");
  report_run(bench, "20 random stacks of 14 pancakes, empty cache",
             bench.median_of(3, "rules pancakes --batch stacks --threads 2", "rm -rf cache"));
  for (const std::string name : {"pancake10", "rubik2_3faces", "hanoi_4p_12d"}) {
    const auto file = bench.published("psvn/" + name + ".psvn");
    if (!file) return;
    report_run(bench, "`explore` on " + name,
               bench.median_of(3, "explore rules --threads 2 " + *file));
    bench.report_peer("peer-psvn", "every state of " + name, "echo " + *file);
  }
}

}  // namespace puzzlesolve::bench
