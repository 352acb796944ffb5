// The section on boards that are too hard to prove.
#include <fmt/format.h>

#include "bench.hpp"
#include "puzzles/lloyd/approximate/workspace.hpp"
#include "puzzles/lloyd/text/reader.hpp"

namespace puzzlesolve::bench {
namespace {

/// Solves each board in a process of its own, and has `verify` replay it.
void bench_boards(const Bench& bench, const std::string& what, const std::string& list,
                  const std::string& options) {
  const std::vector<std::string> lines = testing::lines_of(list);
  double seconds = 0;
  double slowest = 0;
  double moves = 0;
  double manhattan = 0;
  std::uint64_t peak = 0;
  for (const std::string& line : lines) {
    const lloyd::Board board = lloyd::BoardReader({"first"}).read_line(line).board;
    manhattan += static_cast<double>(
        lloyd::Workspace::between(board.shape, board.start, board.goal).manhattan());
    bench.box.write("board", lloyd::one_line(board, board.start));
    const Run run = bench.run(
        "lloyd board moves --goal first --threads 2 --no-cache --format moves " + options);
    moves += std::stod(testing::json_field(
        bench.run("verify lloyd board --goal first --format json --moves - <moves").out, "played"));
    seconds += run.seconds;
    slowest = std::max(slowest, run.seconds);
    peak = std::max(peak, run.peak_bytes);
  }
  const auto count = static_cast<double>(lines.size());
  bench.report(fmt::format("{}, mean of {}", what, lines.size()), seconds / count,
               fmt::format("{:.1f} moves, {:.3f} times Manhattan; slowest {:.2f} s; {} MB",
                           moves / count, moves / manhattan, slowest, peak / 1'000'000));
}

}  // namespace

void bench_large_boards(const Bench& bench) {
  const auto seeded = [&](int side, int count) {
    return bench.run(fmt::format("generate {0}x{0} --goal first --seed 5 --count {1}", side, count))
        .out;
  };
  if (const auto boards = bench.published("korf-felner50.txt")) {
    bench_boards(bench, "Korf and Felner's 5x5 boards without proof",
                 bench.shell("grep -v '^#' " + *boards).out, "");
  }
  for (const auto& [side, count] :
       {std::pair(5, 20), {7, 8}, {10, 5}, {20, 3}, {50, 1}, {100, 1}, {200, 1}}) {
    bench_boards(bench, fmt::format("Random {0}x{0}", side), seeded(side, count), "");
  }
  for (const int side : {5, 7, 10}) {
    for (const std::string options : {"", "--improve 10s"}) {
      bench_boards(bench,
                   fmt::format("Random {0}x{0} {1}", side,
                               options.empty() ? "as it is" : "with `" + options + "`"),
                   seeded(side, 2), options);
    }
  }
}

}  // namespace puzzlesolve::bench
