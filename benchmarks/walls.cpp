// The section on walls and wrapping.
#include <fmt/format.h>

#include "bench.hpp"

namespace puzzlesolve::bench {
namespace {

/// With a wall on about every eleventh cell.
std::string walled_goal(int side) {
  std::string goal;
  for (int cell = 0; cell + 1 < side * side; ++cell)
    goal +=
        (cell % 11 == 5 ? "=" : std::to_string(cell + 1)) + (cell % side == side - 1 ? "/" : " ");
  return goal + "0";
}

void bench_one(const Bench& bench, const std::string& what, int side, const std::string& options) {
  const Run run =
      bench.run(fmt::format("generate {0}x{0} --seed 5 --count 4 {1} | puzzlesolve lloyd --batch "
                            "--threads 1 --format json {1}",
                            side, options));
  bench.report(fmt::format("Random {0}x{0} {1}, mean of 4", side, what), run.seconds / 4,
               fmt::format("{:.2f} times the lower bound",
                           total_of(run, "length") / total_of(run, "lower_bound")));
}

}  // namespace

void bench_walls(const Bench& bench) {
  for (const int side : {6, 10, 30}) {
    bench_one(bench, "with walls", side, "--goal '" + walled_goal(side) + "'");
    bench_one(bench, "that wraps", side, "--wrap");
  }
  const auto file = bench.published("devquiz2011.txt");
  if (!file) return;
  const Run run = bench.run("lloyd --batch --threads 2 --format json " + *file);
  const std::vector<std::string> lines = testing::lines_of(run.out);
  const auto proved = std::ranges::count_if(lines, [](const std::string& line) {
    return testing::json_field(line, "optimal") == "true";
  });
  bench.report(fmt::format("The DevQuiz's {} boards", lines.size()), run.seconds,
               fmt::format("{} moves, {} boards proved, {}", total_of(run, "length"), proved,
                           megabytes(run.peak_bytes)));
}

}  // namespace puzzlesolve::bench
