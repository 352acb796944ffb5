// The sections on open goals, costs and the multi-tile metric.
#include <fmt/format.h>

#include "bench.hpp"

namespace puzzlesolve::bench {

void bench_questions(const Bench& bench) {
  const Run two_rows = bench.median_of(
      3, "lloyd --threads 2 --goal rows:2 --board '12 14 0 13/7 8 6 3/10 2 15 5/11 4 9 1'",
      "rm -rf cache");
  bench.report("A 4x4 board to its first two rows, empty cache", two_rows.seconds);
  bench.report_median("The top row of a 4x4 board", 21, "--goal '1 2 3 4/? ? ? ?/? ? ? ?/? ? ? ?'");
  const Run row = bench.run(
      "generate 5x5 --seed 2 | puzzlesolve lloyd --format json --goal '1 2 3 4 5/? ? ? ? ?/? ? ? ? "
      "?/? ? ? ? ?/? ? ? ? ?'");
  bench.report(
      "The top row of a 5x5 board", row.seconds,
      fmt::format("{} moves; at least {}", total_of(row, "length"), total_of(row, "lower_bound")));
  bench.report_median("A 4x4 board under `--cost tile`, tables included", 15,
                      "--goal first --cost tile");
  bench.report("Building the 4x4 multi-tile tables",
               bench.run("tables build 4x4 --metric multi --threads 2").seconds);
  bench.report_median("A 4x4 board under `--metric multi`, tables on disk", 21,
                      "--goal first --metric multi");
}

void bench_hardest_multi_tile(const Bench& bench) {
  const auto file = bench.published("mtm-boards.tsv");
  if (!file) return;
  bench.run("tables build 4x4 --metric multi");
  for (const std::string& line : testing::lines_of(
           bench.shell("awk -F'\\t' '!/^#/ { print $3, $2 \"x\" $1 \":\" $4 }' " + *file).out)) {
    const std::string board = line.substr(line.find(' ') + 1);
    const Run run =
        bench.run("lloyd --metric multi --threads 2 --format json --board '" + board + "'");
    if (total_of(run, "length") != std::stod(line))
      throw std::runtime_error("not the published length: " + board);
    bench.report("`" + board + "` under `--metric multi`", run.seconds,
                 fmt::format("{} moves, {:.0f} M nodes", total_of(run, "length"),
                             total_of(run, "generated") / 1e6));
  }
}

}  // namespace puzzlesolve::bench
