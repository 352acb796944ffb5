#include "formats/distances.hpp"

#include <numeric>
#include <span>

#include "formats/json.hpp"
#include "formats/scene_text.hpp"
#include "formats/table.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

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
    table.rows.push_back(
        {size == 1 ? format_text("{}", first) : format_text("{}-{}", first, first + size - 1),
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

using Counts = DistanceCounts<std::string>;

void write_counts_table(const Counts& found, bool colour, Writer& output) {
  output << histogram(found.counts).aligned(colour) << "\n"
         << count_of(total_of(found.counts), "state");
  if (found.stop != Stop::none) {
    output << " so far\n";
    return;
  }
  output << format_text(
      "; diameter {}\nfarthest{}:\n", found.counts.size() - 1,
      found.counts.back() > found.farthest.size()
          ? format_text(" ({} of {})", found.farthest.size(), with_commas(found.counts.back()))
          : "");
  for (const std::string& state : found.farthest) output << "  " << state << "\n";
}

void write_counts_json(const Job& job, const Counts& found, Writer& output) {
  const bool whole = found.stop == Stop::none;
  JsonWriter json(output);
  json.open("{")
      .field("id", job.id)
      .field("status", whole ? "complete" : "limit")
      .field("states", total_of(found.counts));
  json.field("diameter", whole ? std::optional(found.counts.size() - 1) : std::nullopt);
  json.field("counts", found.counts)
      .field("farthest", whole ? std::optional(found.farthest) : std::nullopt)
      .close("}");
  output << "\n";
}

}  // namespace

void write_distances(const Job& job, DistanceCounts<SceneValues> explored, Format format,
                     bool colour, Writer& output) {
  Counts found{std::move(explored.counts), {}, explored.stop};
  Scene scene = job.puzzle->playback()->scene();
  for (SceneValues& values : explored.farthest) {
    scene.values = std::move(values);
    found.farthest.push_back(ScenePainter::one_line(scene));
  }
  if (format == Format::json) return write_counts_json(job, found, output);
  if (format != Format::csv) return write_counts_table(found, colour, output);
  output << "distance,states\n";
  for (std::size_t distance = 0; distance < found.counts.size(); ++distance)
    output.print("{},{}\n", distance, found.counts[distance]);
}

SceneVisitor state_lister(const Puzzle& puzzle, Format format, Writer& output) {
  if (format == Format::csv) output << "state,distance\n";
  return [scene = puzzle.playback()->scene(), format, &output](const SceneValues& values,
                                                               Cost distance) mutable {
    scene.values = values;
    const std::string state = ScenePainter::one_line(scene);
    if (format == Format::json) {
      JsonWriter(output).open("{").field("state", state).field("distance", distance).close("}\n");
    } else if (format == Format::csv) {
      output.print("{},{}\n", csv_field(state), distance);
    } else {
      output.print("{}\t{}\n", state, distance);
    }
  };
}

}  // namespace puzzlesolve
