// Estimates how well a cluster would share one long iteration of a 5x5 search. It searches the
// iteration's beginning here, cut up as it would be for that many cores, and then replays those
// subtrees' times on imaginary cores until they add up to the whole.
#include <fmt/format.h>

#include <numeric>
#include <queue>

#include "bench.hpp"
#include "helpers/reading.hpp"
#include "model/algorithms.hpp"
#include "puzzles/lloyd/heuristics/kinds.hpp"
#include "puzzles/lloyd/lloyd.hpp"
#include "support/machine.hpp"

namespace puzzlesolve::bench {
namespace {

/// What a subtree is assumed to cost the leader, which hands out one at a time.
constexpr double seconds_to_hand_out = 20e-6;
constexpr unsigned slots_per_core = 4;

struct Sample {
  std::map<Cost, std::vector<double>> sizes;  ///< of the subtrees, by bound
  double nodes_per_core_second = 0;
};

double sum_of(const std::vector<double>& sizes) {
  return std::accumulate(sizes.begin(), sizes.end(), 0.0);
}

Sample take_sample(const Puzzle& puzzle, Resources& resources, unsigned cores,
                   const detail::IdaPosition& from, std::uint64_t nodes) {
  Sample sample;
  Budget budget({.limits = {.nodes = nodes}});
  std::atomic<int> idle_cores = static_cast<int>(available_cores()) - 1;
  Context context{budget,
                  resources,
                  {.threads = cores * slots_per_core, .idle_cores = &idle_cores, .from = from}};
  double searched = 0;
  const Stopwatch clock;
  context.setup.on_subtree = [&](Cost bound, std::uint64_t size) {
    // Near the node limit the scheduler cuts finer than it otherwise would.
    if (searched > 0.9 * static_cast<double>(nodes)) return;
    searched += sample.sizes[bound].emplace_back(static_cast<double>(size));
    sample.nodes_per_core_second = searched / clock.seconds() / available_cores();
  };
  if (puzzle.engine({&algorithms::idastar, &heuristics::small_tables, Prune::duplicates}, context)
          ->solve(context)
          .solved()) {
    throw std::runtime_error("the board is too easy for this estimate");
  }
  return sample;
}

/// The first iteration that should have at least `nodes`, going by the growth of the early ones.
std::pair<detail::IdaPosition, double> long_iteration(const Puzzle& puzzle, Resources& resources,
                                                      double nodes) {
  const Sample early = take_sample(puzzle, resources, 1, {}, 1'000'000'000);
  const auto last_whole = std::prev(early.sizes.end(), 2);
  double size = sum_of(last_whole->second);
  const double growth = size / sum_of(std::prev(last_whole)->second);
  detail::IdaPosition position{.bound = last_whole->first};
  while (size < nodes) {
    position.previous_iteration = static_cast<std::uint64_t>(size);
    position.bound += 2;
    size *= growth;
  }
  return {position, size};
}

/// The subtrees go, in order, to the core that is free first.
double seconds_on(unsigned cores, const Sample& sample, double nodes) {
  const std::vector<double>& sizes = sample.sizes.begin()->second;
  std::priority_queue<double, std::vector<double>, std::greater<>> free_at(
      {}, std::vector<double>(cores));
  double leader = 0;
  double end = 0;
  for (std::size_t index = 0; nodes > 0; index = (index + 1) % sizes.size()) {
    nodes -= sizes[index];
    leader += seconds_to_hand_out;
    const double done =
        std::max(free_at.top(), leader) + sizes[index] / sample.nodes_per_core_second;
    free_at.pop();
    free_at.push(done);
    end = std::max(end, done);
  }
  return end;
}

}  // namespace

void estimate_clusters(const Bench& bench) {
  Resources resources({.threads = available_cores(), .cache_folder = bench.box.path("cache")});
  const auto puzzle =
      lloyd::make_puzzle(testing::read_board(bench.run("generate 5x5 --seed 1").out).board);
  const auto [position, nodes] = long_iteration(*puzzle, resources, 5e11);
  for (const unsigned cores : {64U, 1024U}) {
    const Sample sample = take_sample(*puzzle, resources, cores, position, 4'000'000'000);
    const std::vector<double>& sizes = sample.sizes.begin()->second;
    const double seconds = seconds_on(cores, sample, nodes);
    bench.report(
        fmt::format("Estimate: an iteration of {:.0f} G nodes on {} cores", nodes / 1e9, cores),
        seconds,
        fmt::format("efficiency {:.0f}%; from {} subtrees of {:.1f} M nodes, at most {:.0f} M",
                    100 * nodes / sample.nodes_per_core_second / cores / seconds, sizes.size(),
                    sum_of(sizes) / static_cast<double>(sizes.size()) / 1e6,
                    *std::max_element(sizes.begin(), sizes.end()) / 1e6));
  }
}

}  // namespace puzzlesolve::bench
