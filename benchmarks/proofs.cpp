// The section on hard proofs for rules and cars, which need large tables or a pruned search.
#include <fmt/format.h>

#include "bench.hpp"

namespace puzzlesolve::bench {
namespace {

/// The peer is stopped after so many times B.
constexpr double patience_with_peer = 8;

void report_proof(const Bench& bench, const std::string& what, const std::string& arguments) {
  const Run run = bench.run(arguments + " --optimal --threads 2 --format json");
  bench.report(
      what, run.seconds,
      fmt::format("{:.0f} moves in all; {}", total_of(run, "length"), megabytes(run.peak_bytes)));
}

void report_twsearch(const Bench& bench, const std::string& what, const std::string& arguments) {
  const std::optional<std::string> twsearch = bench.option("peer-twsearch");
  if (!twsearch) return;
  const Run run =
      bench.box.shell(fmt::format("timeout {:.0f} {} --nowrite -t 2 -M 2000 {}",
                                  patience_with_peer * bench.b_seconds, *twsearch, arguments));
  bench.report("Peer: " + what, run.seconds,
               megabytes(run.peak_bytes) + (run.code == 0 ? "" : ", unfinished"));
}

void bench_cubes(const Bench& bench, const std::string& folder) {
  bench.shell(fmt::format("grep ^3x3x3 {}/scrambles.tsv | cut -f3 >cubes; rm -rf cache", folder));
  for (const std::string cache : {"empty cache", "tables on disk"})
    report_proof(bench, "Five cubes, " + cache,
                 fmt::format("rules {}/3x3x3.tws --batch cubes", folder));
  report_twsearch(bench, "five cubes", fmt::format("-s {}/3x3x3.tws <cubes", folder));
  report_twsearch(bench, "every 2x2x2 cube", fmt::format("-g --moves U,R,F {}/2x2x2.tws", folder));
}

}  // namespace

void bench_proofs(const Bench& bench) {
  const std::optional<std::string> hard = bench.published("hard");
  if (!hard) return;
  bench_cubes(bench, *bench.published("twisty"));
  for (const std::string name : {"tiles4", "hanoi14", "topspin17"})
    bench.shell(fmt::format("{}/make {}", *hard, name));
  bench.shell(numbers_of("ten") + " >tiles; head -n 1 hanoi14.txt >tower");
  report_proof(bench, "The ten 4x4 boards as rules", "rules tiles4.psvn --batch tiles --no-cache");
  report_proof(bench, "hanoi14", "rules hanoi14.psvn --batch tower --no-cache");
  report_proof(bench, "topspin17", "rules topspin17.psvn --batch topspin17.txt --no-cache");
  for (const std::string name : {"idle-cars", "jam-5"})
    report_proof(bench, name, fmt::format("rushhour {}/{}.txt", *hard, name));
}

}  // namespace puzzlesolve::bench
