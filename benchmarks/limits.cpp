// The section on limits: how late any command is for its time limit or a signal.
#include <fmt/format.h>

#include <iostream>

#include "bench.hpp"
#include "helpers/heavy_work.hpp"

namespace puzzlesolve::bench {

void bench_limits(const Bench& bench) {
  testing::prepare_heavy_work(bench.box);
  for (const bool by_signal : {false, true}) {
    double latest = 0;
    std::string culprit;
    for (const std::string& work : testing::heavy_work()) {
      for (const double limit : {0.1, 0.4, 1.0}) {
        const std::string command =
            by_signal ? fmt::format("timeout {} puzzlesolve {}", limit, work)
                      : fmt::format("puzzlesolve {} --time-limit {}", work, limit);
        const double late = bench.box.shell(command + " >/dev/null 2>&1").seconds - limit;
        if (late > 0.1) std::cerr << fmt::format("{:.0f} ms late: {}\n", 1000 * late, command);
        if (late > latest) std::tie(latest, culprit) = std::tie(late, work);
      }
    }
    bench.report(fmt::format("The most that any command runs past {}",
                             by_signal ? "SIGTERM" : "its time limit"),
                 latest, "`" + culprit + "`");
  }
  for (const int cells : {6000, 60'000}) {
    bench.shell(fmt::format("echo $(seq 0 {}) / >row", cells - 1));
    const Run run = bench.median_of(5, "lloyd row --format moves");
    bench.report(fmt::format("A row of {} cells", cells), run.seconds, megabytes(run.peak_bytes));
  }
}

}  // namespace puzzlesolve::bench
