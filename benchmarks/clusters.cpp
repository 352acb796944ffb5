// Estimates how well a cluster would share one 5x5 search. It runs the search here, cut up as it
// would be for that many cores, and then replays the subtrees' sizes on imaginary cores.
#include <fmt/format.h>

#include <queue>

#include "bench.hpp"
#include "common/machine.hpp"
#include "lloyd/lloyd.hpp"
#include "lloyd/text/reader.hpp"

namespace puzzlesolve::bench {
namespace {

/// What a subtree is assumed to cost the leader, which hands out one at a time, and to cost in
/// messages at the end of each iteration.
constexpr double seconds_to_hand_out = 20e-6;
constexpr double seconds_per_round_trip = 2e-3;
constexpr unsigned slots_per_core = 4;

/// Each iteration's subtrees go, in order, to the core that is free first.
double seconds_on(unsigned cores, const std::map<Cost, std::vector<double>>& iterations) {
  double total = 0;
  for (const auto& [bound, subtrees] : iterations) {
    std::priority_queue<double, std::vector<double>, std::greater<>> free_at(
        {}, std::vector<double>(cores));
    double leader = 0;
    double end = 0;
    for (const double seconds : subtrees) {
      leader += seconds_to_hand_out;
      const double done = std::max(free_at.top(), leader) + seconds;
      free_at.pop();
      free_at.push(done);
      end = std::max(end, done);
    }
    total += end + seconds_per_round_trip;
  }
  return total;
}

}  // namespace

void estimate_clusters(const Bench& bench) {
  constexpr std::uint64_t nodes = 4'000'000'000;
  lloyd::TableStore store({.folder = bench.box.path("cache"), .threads = available_cores()});
  const auto puzzle = lloyd::make_puzzle(
      lloyd::BoardReader().read(bench.run("generate 5x5 --seed 1").out, "").board, store);
  for (const unsigned cores : {64U, 1024U}) {
    detail::Monitor monitor({.limits = {.nodes = nodes}});
    std::atomic<int> idle_cores = static_cast<int>(available_cores()) - 1;
    std::map<Cost, std::vector<double>> iterations;
    Context context{monitor, cores * slots_per_core, &idle_cores};
    context.on_subtree = [&](Cost bound, std::uint64_t size) {
      iterations[bound].push_back(static_cast<double>(size));
    };
    const Statistics counts =
        puzzle->solve({Algorithm::idastar, Estimator::pdb, Prune::duplicates}, context).statistics;

    const double one_core = counts.seconds * available_cores();
    std::size_t subtrees = 0;
    for (auto& [bound, sizes] : iterations) {
      subtrees += sizes.size();
      for (double& size : sizes) size *= one_core / static_cast<double>(counts.generated);
    }
    const double seconds = seconds_on(cores, iterations);
    // A longer search has subtrees of the same sizes, only more of them.
    for (auto& [bound, sizes] : iterations) {
      const std::vector<double> once = sizes;
      for (int copy = 1; copy < 100; ++copy) sizes.insert(sizes.end(), once.begin(), once.end());
    }
    bench.report(fmt::format("Estimate: 4 G nodes of that search on {} cores", cores), seconds,
                 fmt::format("{} subtrees; efficiency {:.0f}%, and {:.0f}% with 100 times as many",
                             subtrees, 100 * one_core / cores / seconds,
                             100 * 100 * one_core / cores / seconds_on(cores, iterations)));
  }
}

}  // namespace puzzlesolve::bench
