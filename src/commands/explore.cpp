#include <algorithm>
#include <numeric>

#include "commands/commands.hpp"
#include "common/words.hpp"
#include "formats/escaping.hpp"
#include "formats/scene_text.hpp"
#include "formats/table.hpp"
#include "io/output.hpp"
#include "io/terminal.hpp"
#include "jobs/registry.hpp"
#include "jobs/resources.hpp"

namespace puzzlesolve::cli {
namespace {

constexpr std::size_t farthest_shown = 20;

std::uint64_t total_of(std::span<const std::uint64_t> counts) {
  return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

/// A long tail of distances is shown in ranges.
Table histogram(std::span<const std::uint64_t> counts) {
  constexpr std::size_t most_rows = 120;
  const std::size_t stride = (counts.size() + most_rows - 1) / most_rows;
  std::vector<std::uint64_t> sums;
  Table table{{{"distance"}, {"states"}, {"", true}}};
  for (std::size_t first = 0; first < counts.size(); first += stride) {
    const std::size_t size = std::min(stride, counts.size() - first);
    sums.push_back(total_of(counts.subspan(first, size)));
    table.rows.push_back({size == 1 ? concat(first) : concat(first, "-", first + size - 1),
                          with_commas(sums.back())});
  }
  for (std::size_t row = 0; row < sums.size(); ++row) {
    table.rows[row].push_back(
        bar(static_cast<double>(sums[row]) /
                static_cast<double>(*std::max_element(sums.begin(), sums.end())),
            48));
  }
  return table;
}

void write_survey_table(const Survey& survey, Output& output) {
  output << histogram(survey.counts).aligned(output.takes_colour()) << "\n"
         << count_of(total_of(survey.counts), "state");
  if (survey.stop != Stop::none) {
    output << " so far\n";
    return;
  }
  output << concat(
      "; diameter ", survey.counts.size() - 1, "\nfarthest",
      survey.counts.back() > survey.farthest.size()
          ? concat(" (", survey.farthest.size(), " of ", with_commas(survey.counts.back()), ")")
          : "",
      ":\n");
  for (const Scene& scene : survey.farthest)
    output << "  " << ScenePainter::one_line(scene) << "\n";
}

void write_survey_json(const Job& job, const Survey& survey, Output& output) {
  const bool whole = survey.stop == Stop::none;
  const auto state = [](const Scene& scene) { return json_string(ScenePainter::one_line(scene)); };
  output << concat("{\"id\":", json_string(job.id),
                   ",\"status\":", whole ? "\"complete\"" : "\"limit\"",
                   ",\"states\":", total_of(survey.counts),
                   ",\"diameter\":", whole ? concat(survey.counts.size() - 1) : "null",
                   ",\"counts\":")
         << json_numbers(survey.counts)
         << ",\"farthest\":" << (whole ? json_list(survey.farthest, state) : "null") << "}\n";
}

}  // namespace

int run_explore(const Arguments& arguments) {
  const std::string_view format = arguments.word("format");
  Resources resources(arguments);
  const Job job = only_job(arguments, resources.tables);
  detail::Monitor monitor = resources.make_monitor();
  Context context{monitor, resources.threads};
  const Survey survey = job.puzzle->explore(farthest_shown, context);
  stop_requested = false;

  Output output;
  if (format == "json") {
    write_survey_json(job, survey, output);
  } else if (format == "csv") {
    output << "distance,states\n";
    for (std::size_t distance = 0; distance < survey.counts.size(); ++distance)
      output << concat(distance, ",", survey.counts[distance], "\n");
  } else {
    write_survey_table(survey, output);
  }
  output.commit();
  if (survey.stop == Stop::none) return exit_code::solved;
  print_note(concat(detail::describe(survey.stop),
                    "; the counts shown are exact, but there are states further away"));
  return survey.stop == Stop::cancelled ? exit_code::interrupted : exit_code::limit;
}

}  // namespace puzzlesolve::cli
