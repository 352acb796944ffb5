#include "formats/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "formats/charts.hpp"
#include "formats/page.hpp"
#include "formats/record.hpp"
#include "formats/table.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

std::string row_name(const Solution& solution) {
  return std::string(trim(format_text("{} {}", solution.algorithm, solution.heuristic)));
}

/// These are one method's measurements over all the puzzles.
struct Total {
  std::string algorithm;
  std::string heuristic;
  std::string weight;
  std::string options;  ///< They tell the heuristic from others of its name in the comparison.
  Solution sum;         ///< of the counts and times; memory and threads are the most
  double spread = 0;
  std::size_t puzzles = 0;
  std::size_t solved = 0;
  std::size_t optimal = 0;
  std::size_t limited = 0;
  std::size_t averaged = 0;  ///< the puzzles that every method solved
  double lengths = 0;        ///< of those, or their costs
  std::vector<double> branchings;
  Series nodes_by_length;

  void add(const Measurement& measurement, bool is_averaged) {
    const Solution& one = measurement.solution;
    ++puzzles;
    sum.has_costs = one.has_costs;
    if (one.algorithm == precheck && one.status == Status::unsolvable) return;
    if (sum.algorithm.empty() || one.kernel != "generic") sum.kernel = one.kernel;
    sum.algorithm = one.algorithm;
    if (sum.heuristic.empty() || one.heuristic != heuristic) sum.heuristic = one.heuristic;
    sum.threads = std::max(sum.threads, one.threads);
    sum.setup_seconds += one.setup_seconds;
    sum.statistics.expanded += one.statistics.expanded;
    sum.statistics.generated += one.statistics.generated;
    sum.statistics.seconds += one.statistics.seconds;
    sum.statistics.peak_bytes = std::max(sum.statistics.peak_bytes, one.statistics.peak_bytes);
    sum.statistics.max_frontier =
        std::max(sum.statistics.max_frontier, one.statistics.max_frontier);
    sum.statistics.max_depth = std::max(sum.statistics.max_depth, one.statistics.max_depth);
    sum.lower_bound = one.lower_bound;
    spread += measurement.spread;
    if (one.status == Status::limit) {
      ++limited;
      sum.stop = one.stop;
    }
    if (!one.solved()) return;
    ++solved;
    optimal += one.optimal ? 1 : 0;
    nodes_by_length.points.emplace_back(one.length(), one.statistics.generated);
    if (!is_averaged) return;
    ++averaged;
    lengths += static_cast<double>(one.cost);
    if (const auto branching = effective_branching(one)) branchings.push_back(*branching);
  }

  [[nodiscard]] std::string name() const {
    return std::string(
        trim(format_text("{}{} {}", algorithm, weight, heuristic.empty() ? "" : heuristic_cell())));
  }

  /// It gives what was asked for, and what really ran if that is something else.
  [[nodiscard]] std::string algorithm_cell() const {
    return sum.algorithm.empty() || sum.algorithm == algorithm
               ? algorithm + weight
               : format_text("{} ({})", algorithm, sum.algorithm);
  }

  [[nodiscard]] std::string heuristic_cell() const {
    if (heuristic.empty() || sum.heuristic.empty())
      return heuristic.empty() && sum.heuristic.empty() ? "-" : heuristic + sum.heuristic;
    return sum.heuristic == heuristic ? heuristic + options
                                      : format_text("{} ({})", heuristic, sum.heuristic);
  }

  [[nodiscard]] std::string length_title() const {
    const char* const measure = sum.has_costs ? "cost" : "length";
    if (puzzles == 1) return measure;
    return averaged == puzzles ? format_text("mean {}", measure)
                               : format_text("mean {} of {}", measure, averaged);
  }

  [[nodiscard]] std::string length_cell() const {
    if (puzzles > 1 || averaged < solved)
      return averaged == 0 ? "-" : format_text("{:.2f}", lengths / static_cast<double>(averaged));
    if (limited > 0) return format_text("≥{}", sum.lower_bound);
    return solved == 0 ? "none" : format_text("{:.0f}", lengths);
  }

  [[nodiscard]] std::string optimal_cell() const {
    constexpr std::array causes = {"",           "time limit",  "memory limit",
                                   "node limit", "interrupted", "lost"};
    const char* const cause = causes.at(static_cast<std::size_t>(sum.stop));
    if (puzzles > 1)
      return format_text("{}/{}{}", optimal, puzzles,
                         limited > 0 ? format_text(", {} {}", limited, cause) : "");
    if (limited > 0) return cause;
    return solved == 0 ? "-" : optimal > 0 ? "yes" : format_text("no (≥{})", sum.lower_bound);
  }

  [[nodiscard]] std::string branching_cell() const {
    double total = 0;
    for (const double branching : branchings) total += branching;
    return branchings.empty()
               ? "-"
               : format_text("{:.2f}", total / static_cast<double>(branchings.size()));
  }
};

std::vector<Total> totals_of(const Comparison& comparison) {
  std::vector<Total> totals(comparison.methods.size());
  for (std::size_t row = 0; row < totals.size(); ++row) {
    const Method& method = comparison.methods[row];
    totals[row].algorithm = method.algorithm->name;
    if (method.weight > 1) totals[row].weight = format_text(" w={}", method.weight);
    if (method.algorithm->uses_heuristic) totals[row].heuristic = method.heuristic->name;
    const auto is_namesake = [&](const Method& other) {
      return other.algorithm == method.algorithm &&
             other.heuristic->name == method.heuristic->name &&
             other.heuristic_options() != method.heuristic_options();
    };
    if (std::ranges::any_of(comparison.methods, is_namesake))
      totals[row].options = " " + printable(method.heuristic_options());
    for (const auto& measured : comparison.measurements) {
      // A mean that left out only a method's own failures would flatter the weaker.
      const auto is_solved = [](const Measurement& one) { return one.solution.solved(); };
      if (row < measured.size())
        totals[row].add(measured[row],
                        comparison.jobs.size() == 1 || std::ranges::all_of(measured, is_solved));
    }
  }
  return totals;
}

Table table_of(const std::vector<Total>& totals, bool with_bars) {
  double fastest = INFINITY;
  double slowest = 0;
  for (const Total& total : totals) {
    const double seconds = total.sum.statistics.seconds;
    if (total.limited == 0 && seconds > 0) fastest = std::min(fastest, seconds);
    slowest = std::max(slowest, seconds);
  }
  const auto over_batch = [&](std::string_view how, std::string_view title) {
    return totals[0].puzzles > 1 ? format_text("{} {}", how, title) : std::string(title);
  };
  Table table{{{"algorithm", true},
               {"heuristic", true},
               {totals[0].length_title()},
               {"optimal", true},
               {over_batch("total", "expanded")},
               {over_batch("total", "generated")},
               {over_batch("max", "frontier")},
               {over_batch("max", "depth")},
               {over_batch("mean", "b*")},
               {over_batch("max", "memory")},
               {over_batch("total", "time")},
               {"±"},
               {over_batch("total", "set-up")},
               {"kernel", true},
               {"threads"},
               {"relative"}}};
  if (with_bars) table.columns.push_back({"log time", true});
  for (const Total& total : totals) {
    const Statistics& counts = total.sum.statistics;
    const bool timed = std::isfinite(fastest) && counts.seconds > 0;
    const double relative = timed ? counts.seconds / fastest : 0;
    auto& row = table.rows.emplace_back(std::vector<std::string>{
        total.algorithm_cell(), total.heuristic_cell(), total.length_cell(), total.optimal_cell(),
        with_commas(counts.expanded), with_commas(counts.generated),
        counts.max_depth == 0 ? "-" : with_commas(counts.max_frontier),
        counts.max_depth == 0 ? "-" : with_commas(counts.max_depth), total.branching_cell(),
        size_in_words(counts.peak_bytes), duration_in_words(counts.seconds),
        total.spread > 0 ? format_text("{:.0f}%", 100 * total.spread / counts.seconds) : "-",
        duration_in_words(total.sum.setup_seconds), total.sum.kernel,
        std::to_string(total.sum.threads),
        timed ? format_text("{}{:.{}f}×", total.limited > 0 ? ">" : "", relative,
                            relative < 100 ? 1 : 0)
              : "-"});
    if (with_bars)
      row.push_back(timed ? bar(std::log(2 * relative) / std::log(2 * slowest / fastest), 12) : "");
  }
  return table;
}

/// The search costs of Russell and Norvig's chapter 3. A mean leaves out no board: where a method
/// gave up on one, its cell is empty.
Table table_by_length(const Comparison& comparison, const std::vector<Total>& totals,
                      bool has_unique_titles = false) {
  std::map<Cost, std::vector<Total>> by_length;
  for (const std::vector<Measurement>& rows : comparison.measurements) {
    const auto proved = std::find_if(rows.begin(), rows.end(),
                                     [](const Measurement& row) { return row.solution.optimal; });
    if (proved == rows.end()) continue;
    std::vector<Total>& sums =
        by_length.try_emplace(proved->solution.length(), rows.size()).first->second;
    for (std::size_t row = 0; row < rows.size(); ++row) sums[row].add(rows[row], true);
  }
  Table table{{{"length"}, {"boards"}}};
  for (const Total& total : totals)
    table.columns.insert(table.columns.end(),
                         {{total.name()}, {has_unique_titles ? total.name() + " b*" : "b*"}});
  for (const auto& [length, sums] : by_length) {
    auto& row = table.rows.emplace_back(
        std::vector{std::to_string(length), std::to_string(sums[0].puzzles)});
    for (const Total& total : sums) {
      const bool solved_all = total.solved == total.puzzles;
      row.push_back(solved_all ? with_commas((total.sum.statistics.generated + total.puzzles / 2) /
                                             total.puzzles)
                               : "-");
      row.push_back(solved_all ? total.branching_cell() : "-");
    }
  }
  return table;
}

/// The other formats have every column.
void fit_to_terminal(Table& table) {
  constexpr std::size_t widest = 100;
  for (const std::string_view title :
       {"log time", "threads", "kernel", "set-up", "total set-up", "±", "relative", "memory",
        "max memory", "b*", "mean b*", "depth", "max depth", "frontier", "max frontier"}) {
    if (table.width() > widest) table.drop(title);
  }
}

std::string title_of(const Comparison& comparison) {
  const Job& first = comparison.jobs.at(0);
  return comparison.jobs.size() == 1 && first.puzzle ? first.puzzle->description()
                                                     : count_of(comparison.jobs.size(), "board");
}

std::string round_time(double seconds) {
  const int group = std::clamp(static_cast<int>(std::floor(std::log10(seconds) / 3 + 1e-9)), -3, 0);
  constexpr std::array units = {"ns", "µs", "ms", "s"};
  return format_text("{:g} {}", seconds / std::pow(1000, group), units.at(group + 3));
}

std::string round_count(double count) {
  const int group = std::clamp(static_cast<int>(std::floor(std::log10(count) / 3 + 1e-9)), 0, 4);
  constexpr std::array units = {"", " k", " M", " G", " T"};
  return format_text("{:g}{}", count / std::pow(1000, group), units.at(group));
}

void write_page(const Comparison& comparison, const std::vector<Total>& totals, Writer& output) {
  std::vector<Bar> times;
  std::vector<Bar> nodes;
  std::vector<Series> scatter;
  for (const Total& total : totals) {
    const Statistics& counts = total.sum.statistics;
    const std::string mark = total.limited > 0 ? " (gave up)" : "";
    times.push_back({total.name(), counts.seconds, duration_in_words(counts.seconds) + mark});
    nodes.push_back({total.name(), static_cast<double>(counts.generated),
                     with_commas(counts.generated) + mark});
    scatter.push_back({total.name(), total.nodes_by_length.points});
  }
  const bool is_batch = comparison.jobs.size() > 1;
  output << page_start("algorithms compared on " + title_of(comparison))
         << "<p class=\"lead\">Times are medians, ± half the interquartile range, without set-up. "
            "b* is the effective branching factor."
         << (is_batch ? " The bars are totals." : "") << "</p>\n<section class=\"card\">"
         << table_of(totals, false).html() << "</section>\n";
  if (comparison.by_length)
    output << "<section class=\"card\"><h2>By length</h2>"
           << table_by_length(comparison, totals).html() << "</section>\n";
  for (std::size_t index = 0; index < comparison.jobs.size(); ++index) {
    for (const Measurement& row : comparison.measurements[index]) {
      if (row.solution.status != Status::unsolvable) continue;
      const Job& job = comparison.jobs[index];
      output << "<p class=\"card\">"
             << html_text(
                    format_text("{} has no solution: {}.", job.id, reason_of(job, row.solution)))
             << "</p>\n";
      break;
    }
  }
  output << bar_chart("Time (log scale)", times, round_time)
         << bar_chart("Nodes generated (log scale)", nodes, round_count);
  if (is_batch)
    output << scatter_chart("Nodes generated against solution length (log scale)",
                            "solution length", scatter, round_count);
  output << page_end;
}

void write_records(const Comparison& comparison, bool as_json, Notation notation, Writer& output) {
  const std::vector<Measurement> for_bad_job(1);
  RecordWriter records(output, as_json, notation);
  for (std::size_t index = 0; index < comparison.jobs.size(); ++index) {
    const Job& job = comparison.jobs[index];
    const std::vector<Measurement>& rows =
        job.puzzle ? comparison.measurements[index] : for_bad_job;
    double fastest = INFINITY;
    for (const Measurement& row : rows) {
      if (row.solution.status != Status::limit)
        fastest = std::min(fastest, row.solution.statistics.seconds);
    }
    for (const Measurement& row : rows) {
      const Solution& solution = row.solution;
      const bool timed = solution.status != Status::limit && fastest > 0;
      const Method& method = comparison.methods[&row - rows.data()];
      const auto add_times = [&] {
        records.real("branching_factor", effective_branching(solution));
        records.real("seconds_spread", row.spread);
        records.real("relative_time",
                     timed ? std::optional(solution.statistics.seconds / fastest) : std::nullopt);
        records.number("runs", row.runs);
        records.text("kernel", solution.kernel);
        records.number("threads", solution.threads);
      };
      const auto add_heuristic = [&] {
        records.text("heuristic_options", solution.method.value_or(method).heuristic_options());
        records.text("tables", solution.tables);
        records.number("h_start", row.start_estimate);
      };
      records.write(job, solution,
                    {add_times, [&] { records.real("weight", method.weight); }, add_heuristic});
    }
  }
}

}  // namespace

std::optional<double> effective_branching(const Solution& solution) {
  if (!solution.solved() || solution.length() == 0) return std::nullopt;
  const auto depth = static_cast<double>(solution.length());
  const auto nodes = static_cast<double>(solution.statistics.generated);
  double low = 1;
  double high = std::pow(std::max(nodes, 1.0), 1 / depth);
  while (high - low > 1e-7 * high) {
    const double middle = (low + high) / 2;
    (middle * (std::pow(middle, depth) - 1) / (middle - 1) < nodes ? low : high) = middle;
  }
  return low;
}

std::optional<std::string> find_contradiction(const std::vector<Measurement>& rows) {
  for (const Measurement& row : rows) {
    const Solution& found = row.solution;
    for (const Measurement& other_row : rows) {
      const Solution& other = other_row.solution;
      if (!found.solved() ||
          (other.status != Status::unsolvable && other.lower_bound <= found.cost))
        continue;
      return format_text("{} found a solution of {}, but {} proved {}", row_name(found), found.cost,
                         row_name(other),
                         other.status == Status::unsolvable
                             ? "that there is no solution"
                             : format_text("at least {}", other.lower_bound));
    }
  }
  return std::nullopt;
}

void write_comparison(const Comparison& comparison, Format format, Notation notation, bool colour,
                      Writer& output) {
  const std::vector<Total> totals = totals_of(comparison);
  if (format == Format::csv && comparison.by_length) {
    output << table_by_length(comparison, totals, true).csv();
    return;
  }
  if (format == Format::json || format == Format::csv)
    return write_records(comparison, format == Format::json, notation, output);
  if (format == Format::html) return write_page(comparison, totals, output);
  Table table = comparison.by_length ? table_by_length(comparison, totals)
                                     : table_of(totals, format == Format::table);
  if (format == Format::table) fit_to_terminal(table);
  output << (format == Format::table ? table.aligned(colour) : table.markdown());
}

}  // namespace puzzlesolve
