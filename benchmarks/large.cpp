// The sections on boards that are too hard to prove.
#include <fmt/format.h>

#include "bench.hpp"
#include "helpers/reading.hpp"
#include "puzzles/lloyd/approximate/workspace.hpp"

namespace puzzlesolve::bench {
namespace {

struct Boards {
  std::string name;
  std::vector<std::string> lines;
  double yardstick = 0;  ///< the sum of others' lengths; without it, Manhattan serves
};

Boards seeded_boards(const Bench& bench, const std::string& size, int count) {
  return {"Random " + size,
          testing::lines_of(
              bench.run(fmt::format("generate {} --seed 5 --count {}", size, count)).out)};
}

/// The first of each size, if the published sets are at hand.
std::vector<Boards> neural_boards(const Bench& bench, int count) {
  std::vector<Boards> sets;
  for (const int side : {5, 6, 7}) {
    const auto file = bench.published(fmt::format("deepcubea{}.tsv", side * side - 1));
    if (!file) break;
    const auto column = [&](int number) {
      return testing::lines_of(
          bench.shell(fmt::format("grep -v '^#' {} | head -n {} | cut -f{}", *file, count, number))
              .out);
    };
    Boards& boards = sets.emplace_back(Boards{fmt::format("DeepCubeA's {0}x{0}", side), column(5)});
    for (const std::string& length : column(3)) boards.yardstick += std::stod(length);
  }
  return sets;
}

/// Solves each board in a process of its own, and has `verify` replay it.
void bench_boards(const Bench& bench, const Boards& boards, const std::string& options = "") {
  double seconds = 0;
  double slowest = 0;
  double moves = 0;
  double manhattan = 0;
  std::uint64_t peak = 0;
  for (const std::string& line : boards.lines) {
    const lloyd::Board board = testing::read_board(line).board;
    manhattan += static_cast<double>(
        lloyd::Workspace::between(board.shape, board.start, board.goal).manhattan());
    bench.box.write("board", lloyd::one_line(board, board.start));
    const Run run =
        bench.run("lloyd board --threads 2 --no-cache --format moves >moves " + options);
    moves += std::stod(testing::json_field(
        bench.run("verify lloyd board --format json --moves - <moves").out, "played"));
    seconds += run.seconds;
    slowest = std::max(slowest, run.seconds);
    peak = std::max(peak, run.peak_bytes);
  }
  bench.report(
      fmt::format("{}{}, mean of {}", boards.name, options.empty() ? "" : " `" + options + "`",
                  boards.lines.size()),
      seconds / static_cast<double>(boards.lines.size()),
      fmt::format("{:.3f} times {}; slowest {:.3f} s; {}",
                  moves / (boards.yardstick > 0 ? boards.yardstick : manhattan),
                  boards.yardstick > 0 ? "its lengths" : "Manhattan", slowest, megabytes(peak)));
}

}  // namespace

void bench_large_boards(const Bench& bench) {
  for (const Boards& boards : neural_boards(bench, 10)) bench_boards(bench, boards);
  for (const auto& [size, count] : {std::pair("10x10", 4),
                                    {"15x15", 2},
                                    {"20x20", 2},
                                    {"50x50", 2},
                                    {"100x100", 1},
                                    {"200x200", 1},
                                    {"255x255", 1},
                                    {"2x3000", 1},
                                    {"3x100", 2},
                                    {"5x100", 2}})
    bench_boards(bench, seeded_boards(bench, size, count));
  Boards mixed{"Random 4x4 to 10x10", {}};
  for (int side = 4; side <= 10; ++side) {
    for (std::string& line :
         seeded_boards(bench, fmt::format("{0}x{0}", side), side < 8 ? 29 : 28).lines)
      mixed.lines.push_back(std::move(line));
  }
  bench_boards(bench, mixed, "--within 50ms");
}

void bench_improving(const Bench& bench) {
  for (const Boards& boards : neural_boards(bench, 3)) bench_boards(bench, boards, "--improve 10s");
  for (const char* const size : {"10x10", "15x15", "20x20"})
    bench_boards(bench, seeded_boards(bench, size, 1), "--improve 10s");
}

}  // namespace puzzlesolve::bench
