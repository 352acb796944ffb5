// What the benchmark's sections share: the boards, the binary, the peers, and B.
#pragma once

#include <map>
#include <optional>

#include "helpers/sandbox.hpp"

namespace puzzlesolve::bench {

using testing::Run;

class Bench {
 public:
  /// Makes the board files, and times the baseline.
  explicit Bench(std::map<std::string, std::string> options);

  /// Throws unless the script succeeds.
  Run shell(const std::string& script) const;  // NOLINT(modernize-use-nodiscard)
  // NOLINTNEXTLINE(modernize-use-nodiscard)
  Run run(const std::string& arguments) const { return shell("puzzlesolve " + arguments); }
  /// The run of median time, each after `before`.
  [[nodiscard]] Run median_of(int runs, const std::string& arguments,
                              const std::string& before = "true") const;

  /// One row of the report, with the time in seconds and in B.
  void report(const std::string& what, double seconds, const std::string& more = "") const;
  /// Reports the median time of the first seeded 4x4 boards, each in a process of its own after
  /// `before`.
  void report_median(const std::string& what, std::size_t boards, const std::string& options,
                     const std::string& before = "true") const;
  /// If the option names a command, it times that on the output of the command `feed`.
  // NOLINTNEXTLINE(modernize-use-nodiscard)
  std::optional<double> report_peer(const std::string& name, const std::string& what,
                                    const std::string& feed) const;

  [[nodiscard]] std::optional<std::string> option(const std::string& name) const;
  /// A file of the published sets, if their folder was given.
  [[nodiscard]] std::optional<std::string> published(const std::string& file) const;

  testing::Sandbox box;
  double b_seconds = 0;
  double baseline_seconds = 0;  ///< on the file `ten`
  double baseline_nodes = 0;

 private:
  std::map<std::string, std::string> options_;
};

/// It gives a command that prints the file's boards without their ids.
std::string numbers_of(const std::string& file);
/// It gives a text such as "140 MB".
std::string megabytes(std::uint64_t bytes);
/// The sum of a field over JSON lines.
double total_of(const Run& run, const std::string& field);

void bench_manhattan(const Bench& bench);
void bench_astar(const Bench& bench);
void bench_small_jobs(const Bench& bench);
void bench_tables_4x4(const Bench& bench);
void bench_tables_5x5(const Bench& bench);
void bench_large_boards(const Bench& bench);
void bench_long_searches(const Bench& bench);
void bench_improving(const Bench& bench);
void bench_questions(const Bench& bench);
void bench_hardest_multi_tile(const Bench& bench);
void bench_walls(const Bench& bench);
void bench_blocks(const Bench& bench);
void bench_rules(const Bench& bench);
void bench_proofs(const Bench& bench);
void bench_unproved(const Bench& bench);
void bench_limits(const Bench& bench);
void estimate_clusters(const Bench& bench);

}  // namespace puzzlesolve::bench
