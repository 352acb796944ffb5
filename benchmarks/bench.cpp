// Prints every figure of docs/performance.md beside B, as a Markdown table.
#include "bench.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <iostream>

namespace puzzlesolve::bench {
namespace {

constexpr std::string_view usage = R"(usage: bench [OPTION VALUE]... [SECTION]...
  --data DIR          the published sets; without it, seeded boards stand in for them
  --boards FILE       your own 4x4 boards, each an id and 16 numbers, with the blank first in the goal
  --chart FILE        draws the section manhattan as SVG
  --mpi BINARY        a build with MPI
  --peer-idastar CMD  --peer-astar CMD  --peer-5x5 CMD
                      other solvers, which get boards as lines of numbers on standard input
  --peer-blocks CMD  --peer-rushhour CMD
                      other solvers, which get the published file of boards on standard input
  --peer-psvn CMD     a program that counts the states of the PSVN file named on its standard input
  --peer-twsearch CMD the solver of cubing/twsearch, for the section proofs
sections: manhattan astar small 4x4 5x5 large improve questions walls blocks rules proofs unproved hardest-multi limits long clusters
)";

/// What the baseline generates on Korf's boards 1 to 10.
constexpr double nodes_in_b = 1'590'188'162;

constexpr std::array<std::pair<std::string_view, void (*)(const Bench&)>, 17> sections = {
    {{"manhattan", bench_manhattan},
     {"astar", bench_astar},
     {"small", bench_small_jobs},
     {"4x4", bench_tables_4x4},
     {"5x5", bench_tables_5x5},
     {"large", bench_large_boards},
     {"improve", bench_improving},
     {"questions", bench_questions},
     {"walls", bench_walls},
     {"blocks", bench_blocks},
     {"rules", bench_rules},
     {"proofs", bench_proofs},
     {"unproved", bench_unproved},
     {"hardest-multi", bench_hardest_multi_tile},
     {"limits", bench_limits},
     {"long", bench_long_searches},
     {"clusters", estimate_clusters}}};

int run_sections(const std::vector<std::string>& words) {
  std::map<std::string, std::string> options;
  std::vector<std::string> chosen;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (word->starts_with("--") && word + 1 != words.end() &&
        testing::has(std::string(usage), " " + *word + " ")) {
      std::string& value = options[word->substr(2)];
      value = word->starts_with("--peer") ? *(word + 1)
                                          : std::filesystem::absolute(*(word + 1)).string();
      ++word;
    } else if (std::any_of(sections.begin(), sections.end(),
                           [&](const auto& section) { return section.first == *word; })) {
      chosen.push_back(*word);
    } else {
      std::cerr << usage;
      return 2;
    }
  }
  std::cout << "| Work | Seconds | In B | |\n|---|---:|---:|---|\n";
  const Bench bench(std::move(options));
  for (const auto& [name, section] : sections) {
    if (chosen.empty() || std::count(chosen.begin(), chosen.end(), name) > 0) section(bench);
  }
  return 0;
}

}  // namespace

Bench::Bench(std::map<std::string, std::string> options) : options_(std::move(options)) {
  run("generate 4x4 --goal first --count 100 --seed 2 | tr / ' ' | nl -w1 -s' ' >seeded");
  const std::optional<std::string> given =
      option("boards") ? option("boards") : published("korf100.txt");
  shell(
      fmt::format("grep -v '^#' '{}' >hundred; head -n 10 hundred >ten", given.value_or("seeded")));
  const Run baseline = shell(numbers_of("ten") + " | baseline");
  for (const std::string& line : testing::lines_of(baseline.out))
    baseline_nodes += std::stod(line.substr(line.find(' ')));
  baseline_seconds = baseline.seconds;
  b_seconds = baseline.seconds * nodes_in_b / baseline_nodes;
  report("The baseline on ten 4x4 boards, one thread", baseline.seconds,
         fmt::format("{:.0f} M nodes/s", baseline_nodes / baseline.seconds / 1e6));
}

Run Bench::shell(const std::string& script) const {
  Run run = box.shell(script);
  if (run.code != 0) throw std::runtime_error(script + " failed: " + run.err);
  return run;
}

Run Bench::median_of(int runs, const std::string& arguments, const std::string& before) const {
  std::vector<Run> all;
  while (std::ssize(all) < runs) {
    shell(before);
    all.push_back(run(arguments));
  }
  std::sort(all.begin(), all.end(),
            [](const Run& one, const Run& other) { return one.seconds < other.seconds; });
  return all[all.size() / 2];
}

void Bench::report(const std::string& what, double seconds, const std::string& more) const {
  const double ratio = seconds / b_seconds;
  const std::string in_b =
      ratio < 0.1 ? fmt::format("1/{:.0f}", 1 / ratio) : fmt::format("{:.2f}", ratio);
  std::cout << fmt::format("| {} | {:.3g} | {} | {} |", what, seconds, in_b, more) << std::endl;
}

void Bench::report_median(const std::string& what, std::size_t boards, const std::string& options,
                          const std::string& before) const {
  std::vector<double> times;
  for (const std::string& line : testing::lines_of(box.read("seeded"))) {
    if (times.size() == boards) break;
    times.push_back(median_of(1,
                              fmt::format("lloyd --threads 2 --optimal --board '{}' {}",
                                          line.substr(line.find(' ')), options),
                              before)
                        .seconds);
  }
  std::sort(times.begin(), times.end());
  report(fmt::format("{}, median of {}", what, boards), times[times.size() / 2],
         fmt::format("slowest {:.2f} s", times.back()));
}

std::optional<double> Bench::report_peer(const std::string& name, const std::string& what,
                                         const std::string& feed) const {
  const auto command = option(name);
  if (!command) return std::nullopt;
  const Run peer = shell(feed + " | " + *command);
  report("Peer: " + what, peer.seconds, megabytes(peer.peak_bytes));
  return peer.seconds;
}

std::optional<std::string> Bench::option(const std::string& name) const {
  const auto found = options_.find(name);
  return found == options_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> Bench::published(const std::string& file) const {
  const auto folder = option("data");
  return folder ? std::optional(*folder + "/" + file) : std::nullopt;
}

std::string numbers_of(const std::string& file) { return "cut -d' ' -f2- " + file; }

std::string megabytes(std::uint64_t bytes) {
  return fmt::format("{:.0f} MB", static_cast<double>(bytes) / 1e6);
}

double total_of(const Run& run, const std::string& field) {
  double total = 0;
  for (const std::string& line : testing::lines_of(run.out))
    total += std::stod(testing::json_field(line, field));
  return total;
}

}  // namespace puzzlesolve::bench

int main(int count, char** words) {
  try {
    return puzzlesolve::bench::run_sections({words + 1, words + count});
  } catch (const std::exception& error) {
    std::cerr << "bench: " << error.what() << '\n';
    return 1;
  }
}
