// The section on rigid blocks.
#include <fmt/format.h>

#include "bench.hpp"

namespace puzzlesolve::bench {
namespace {

void bench_batch(const Bench& bench, const std::string& what, const std::string& command,
                 const std::string& file) {
  const Run run = bench.median_of(
      3, fmt::format("{} --batch {} --threads 1 --format moves || true", command, file));
  bench.report(fmt::format("{} {}, one thread", testing::lines_of(run.out).size(), what),
               run.seconds, megabytes(run.peak_bytes));
  bench.report_peer("peer-" + command, what, "cat " + file);
}

}  // namespace

void bench_blocks(const Bench& bench) {
  if (!bench.option("data")) {
    bench.run("generate rushhour --seed 1 --count 20 --distance 11..30 >jams");
    bench.run(
        "generate blocks --seed 1 --count 8 --distance 41..90 --board AXXB/AXXB/CDDE/CFGE/H..I "
        ">trays");
  }
  bench_batch(bench, "Huarong Dao boards", "blocks",
              bench.published("huarong.tsv").value_or("trays"));
  bench_batch(bench, "Rush Hour boards", "rushhour",
              bench.published("rush-hour.txt").value_or("jams"));
  const auto file = bench.published("blocks.tsv");
  if (!file) return;
  bench.shell(fmt::format("grep -E '^(# name|climb12)' {} >climb12", *file));
  for (const std::string command : {"blocks", "explore blocks"}) {
    const Run run = bench.run(command + " climb12 --threads 2");
    bench.report("Climb 12: " + command, run.seconds, megabytes(run.peak_bytes));
  }
}

}  // namespace puzzlesolve::bench
