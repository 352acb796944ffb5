// The section on rules and blocks whose proofs are out of reach.
#include <fmt/format.h>

#include <algorithm>

#include "bench.hpp"

namespace puzzlesolve::bench {
namespace {

/// Each puzzle is the arguments of a process of its own, which has an empty cache.
void report_lengths(const Bench& bench, const std::string& what,
                    const std::vector<std::string>& puzzles, const std::string& options) {
  double slowest = 0;
  double moves = 0;
  std::size_t solved = 0;
  std::uint64_t bytes = 0;
  for (const std::string& puzzle : puzzles) {
    const Run run = bench.box.run(puzzle + " --threads 2 --no-cache --format length " + options);
    slowest = std::max(slowest, run.seconds);
    bytes = std::max(bytes, run.peak_bytes);
    solved += run.code == 0 ? 1 : 0;
    moves += run.code == 0 ? std::stod(run.out) : 0;
  }
  bench.report(
      fmt::format("{} {}, slowest", what, options), slowest,
      fmt::format("{} of {} solved, in {:.1f} moves; {}", solved, puzzles.size(),
                  moves / static_cast<double>(std::max<std::size_t>(solved, 1)), megabytes(bytes)));
}

void report_both_ways(const Bench& bench, const std::string& what,
                      const std::vector<std::string>& puzzles) {
  report_lengths(bench, what, puzzles, "");
  report_lengths(bench, what, puzzles, "--within 1s");
}

std::vector<std::string> puzzles_of(const std::string& rules, const std::string& starts) {
  std::vector<std::string> puzzles;
  for (const std::string& start : testing::lines_of(starts))
    puzzles.push_back(fmt::format("rules {} {}", rules, start));
  return puzzles;
}

}  // namespace

void bench_unproved(const Bench& bench) {
  const std::optional<std::string> hard = bench.published("hard");
  if (!hard) return;
  for (const std::string name :
       {"pancake40", "topspin20", "loopover5", "loopover8", "tiles5", "peg33", "balls12"}) {
    bench.shell(fmt::format("{}/make {}", *hard, name));
    report_both_ways(bench, name, puzzles_of(name + ".psvn", bench.box.read(name + ".txt")));
  }
  const std::string cube = *hard + "/../psvn/rubik3Sticker.psvn";
  report_both_ways(bench, "rubik3Sticker",
                   puzzles_of(cube, bench.run("generate rules --seed 1 --count 5 " + cube).out));
  for (const std::string name : {"3x3x3", "4x4x4", "megaminx"}) {
    const std::string file = *bench.published("twisty/" + name + ".tws");
    report_lengths(bench, name,
                   puzzles_of(file, bench.run("generate rules --seed 1 --count 3 " + file).out),
                   "");
  }
  for (const std::string name : {"tray-6x6", "tray-16x16"})
    report_both_ways(bench, name, {fmt::format("blocks {}/{}.txt", *hard, name)});
  report_both_ways(bench, "jam-7", {fmt::format("rushhour {}/jam-7.txt", *hard)});
}

}  // namespace puzzlesolve::bench
