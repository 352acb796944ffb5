// The sections on proved solutions. Every time is that of a whole process, and of the shell around
// it.
#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "bench.hpp"
#include "chart.hpp"

namespace puzzlesolve::bench {
namespace {

std::string batch(const std::string& file) {
  return "lloyd --goal first --format json --threads 2 --batch " + file + " ";
}

std::string rate_of(const Run& run) {
  return fmt::format("{:.0f} M nodes/s", total_of(run, "generated") / run.seconds / 1e6);
}

std::string nodes_of(const Run& run) {
  return fmt::format("{:.1f} M nodes", total_of(run, "generated") / 1e6);
}

void bench_hundreds(const Bench& bench, const std::string& what, const std::string& before) {
  for (const auto& [file, name] : {std::pair("hundred", "The hundred 4x4 boards, "),
                                   std::pair("seeded", "100 seeded 4x4 boards, ")}) {
    const Run run = bench.median_of(3, batch(file), before);
    bench.report(name + what, run.seconds, nodes_of(run));
  }
}

void bench_build(const Bench& bench, const std::string& what, const std::string& arguments) {
  const Run run = bench.run("tables build --threads 2 " + arguments);
  const std::size_t size = run.out.rfind(": ") + 2;
  bench.report("Building the " + what, run.seconds,
               run.out.substr(size, run.out.find(',', size) - size) + " on disk, " +
                   megabytes(run.peak_bytes) + " at peak");
}

}  // namespace

void bench_manhattan(const Bench& bench) {
  std::vector<Bar> bars;
  for (const std::string variant :
       {"--threads 1", "--threads 2", "--threads 1 --kernel avx2", "--threads 1 --kernel simd128",
        "--threads 1 --kernel scalar"}) {
    const Run run = bench.median_of(variant.ends_with("scalar") ? 1 : 3,
                                    batch("ten") + "--algo idastar " + variant);
    if (total_of(run, "generated") != bench.baseline_nodes)
      throw std::runtime_error("the node counts differ from the baseline's");
    bars.push_back({variant, bench.baseline_seconds / run.seconds});
    bench.report("IDA* with Manhattan on the ten, `" + variant + "`", run.seconds,
                 fmt::format("{:.1f} times the baseline, {}", bench.baseline_seconds / run.seconds,
                             rate_of(run)));
  }
  const Run weighted = bench.median_of(3, batch("ten") + "--algo idastar --threads 1 --weight 1.1");
  bench.report("The same with `--threads 1 --weight 1.1`", weighted.seconds, nodes_of(weighted));
  bars.push_back({"a plain recursive IDA*", 1});
  if (const auto peer =
          bench.report_peer("peer-idastar", "IDA* with Manhattan on the ten", numbers_of("ten")))
    bars.push_back({"the peer", bench.baseline_seconds / *peer});
  if (const auto path = bench.option("chart"))
    std::ofstream(*path) << bar_chart("IDA* with Manhattan: times as fast as a plain one", bars);
}

void bench_astar(const Bench& bench) {
  const Run run = bench.run(batch("ten") + "--algo astar --threads 1");
  bench.report(
      "A* with Manhattan on the ten, one thread", run.seconds,
      fmt::format("{:.1f} M expansions/s, {}", total_of(run, "expanded") / run.seconds / 1e6,
                  megabytes(run.peak_bytes)));
  // Board by board, since a batch would give each thread a board of its own.
  const Run shared =
      bench.shell(numbers_of("ten") +
                  " | while read -r board; do puzzlesolve lloyd --goal first --algo astar "
                  "--threads 2 --board \"$board\"; done");
  bench.report("The same on two threads, board by board", shared.seconds,
               fmt::format("{:.2f} times as fast, {}", run.seconds / shared.seconds,
                           megabytes(shared.peak_bytes)));
  const Run blind = bench.median_of(
      3, "lloyd --algo bfs --threads 1 --board '1 3 4 8/13 5 10 7/2 0 9 6/14 11 15 12'");
  bench.report("BFS on a 4x4 board, one thread", blind.seconds, megabytes(blind.peak_bytes));
  const Run both = bench.run(batch("ten") + "--algo bae --threads 1");
  bench.report("BAE* with Manhattan on the ten, one thread", both.seconds,
               fmt::format("{:.1f} M expansions, {}", total_of(both, "expanded") / 1e6,
                           megabytes(both.peak_bytes)));
  bench.report_peer("peer-astar", "A* with Manhattan on the ten", numbers_of("ten"));
}

void bench_small_jobs(const Bench& bench) {
  bench.report("The shell alone, which every figure includes", bench.shell("true").seconds);
  bench.report("The hardest 3x3 board",
               bench.median_of(21, "lloyd --board '8 6 7/2 5 4/3 0 1'").seconds);
  bench.report("`compare` on a 23-move 3x3 board",
               bench.median_of(3, "compare lloyd --board '3 8 5/0 7 1/2 6 4'").seconds);
  bench.report("`water 1 999911 999913`",
               bench.median_of(3, "water 1 999911 999913 --format length").seconds);
  bench.run("generate 3x3 --seed 3 --count 100,000 >many");
  for (const std::string format : {"steps", "json", "length"}) {
    const Run run =
        bench.median_of(3, "lloyd --threads 2 --batch many >/dev/null --format " + format);
    bench.report("A batch of 100,000 3x3 boards, as " + format, run.seconds,
                 megabytes(run.peak_bytes));
  }
  const Run counted = bench.run("explore lloyd --size 4x3 --threads 2");
  bench.report("`explore` on 4x3", counted.seconds, megabytes(counted.peak_bytes));
}

void bench_tables_4x4(const Bench& bench) {
  const std::string empty = "rm -rf cache";
  bench.report_median("One random 4x4 board, empty cache", 100, "--goal first", empty);
  bench_hundreds(bench, "empty cache", empty);
  bench.report(
      "The transposed 4x4 board, empty cache",
      bench.median_of(1, "lloyd --threads 2 --board '1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0'", empty)
          .seconds);
  bench.shell(empty);
  bench_build(bench, "small 4x4 tables", "4x4");
  bench.report_median("One random 4x4 board, small tables", 100, "--goal first");
  bench_build(bench, "large 4x4 tables", "4x4 --tier large");
  bench_hundreds(bench, "large tables", "true");
  if (const auto hardest = bench.published("hard80.txt")) {
    const Run run = bench.median_of(3, batch(*hardest) + "--goal last");
    if (total_of(run, "length") != 17 * 80)
      throw std::runtime_error("the hardest boards need 80 moves each");
    bench.report("The 17 hardest 4x4 boards, large tables", run.seconds, nodes_of(run));
  }
}

void bench_tables_5x5(const Bench& bench) {
  bench_build(bench, "small 5x5 tables", "5x5");
  const auto boards = bench.published("korf-felner50.txt");
  bench.shell(boards ? "grep -E '^(25|38|40) ' " + *boards + " >three"
                     : "puzzlesolve generate 5x5 --goal first --count 3 --seed 4 --distance 80 | "
                       "tr / ' ' | nl -w1 -s' ' >three");
  const Run three = bench.median_of(3, batch("three") + "--optimal");
  bench.report("Three 5x5 boards with `--optimal`, small tables", three.seconds,
               nodes_of(three) + ", " + rate_of(three));
  bench.report_peer("peer-5x5", "the three 5x5 boards, tables on disk", numbers_of("three"));
  if (!boards) return;

  bench.shell("grep -v '^#' " + *bench.published("korf-felner50.tsv") +
              " | sort -n -k3 | head -n 10 | sort -n >easiest; " +
              "awk 'NR == FNR { wanted[$1]; next } $1 in wanted' easiest " + *boards + " >ten5x5");
  const auto prove_ten = [&](const std::string& what, const std::string& options) {
    const Run ten = bench.run(batch("ten5x5") + options);
    std::string lengths;
    for (const std::string& line : testing::lines_of(ten.out))
      lengths += testing::json_field(line, "length") + "\n";
    if (lengths != bench.shell("cut -f2 easiest").out)
      throw std::runtime_error("the 5x5 lengths differ from the published ones");
    bench.report("The ten easiest of Korf and Felner's, " + what, ten.seconds,
                 nodes_of(ten) + "; all lengths as published");
  };
  prove_ten("small tables", "--h pdb");
  bench.report("Building the three other 5x5 tables of the varied tier",
               bench.run("tables build 5x5 --tier varied --threads 2").seconds);
  prove_ten("`--optimal` with the varied tier on disk", "--optimal");
}

void bench_long_searches(const Bench& bench) {
  bench.run("tables build 5x5");
  bench.run("generate 5x5 --seed 1 >hard");
  // A fixed number of nodes of one real search makes the runs equal. Exit 3 is then no failure, and
  // mpirun must not see it, or it would spend a while on killing the ranks.
  bench.box.write("search", R"("$@" hard --h pdb --node-limit 6G || test $? = 3)");
  const double one = bench.shell("sh search puzzlesolve lloyd --threads 1").seconds;
  bench.report("6 G nodes of a 5x5 search, one thread", one);
  const auto compare = [&](const std::string& what, const std::string& command) {
    const double seconds = bench.shell(command).seconds;
    bench.report(what, seconds, fmt::format("{:.2f} times as fast", one / seconds));
  };
  if (const auto binary = bench.option("mpi")) {
    compare("The same on two one-thread MPI ranks",
            "mpirun --allow-run-as-root -n 2 sh search " + *binary + " lloyd --threads 1");
  }
  const std::string two = "sh search puzzlesolve lloyd --threads 2";
  compare("The same on two threads", two);
  // A save every 30 s is far below the noise, so its cost is taken from a great many.
  compare("On two threads, with a checkpoint every 0.1 s",
          two + " --checkpoint saved --checkpoint-every 100ms");
}

}  // namespace puzzlesolve::bench
