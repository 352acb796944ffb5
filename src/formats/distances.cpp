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

using Counts = DistanceCounts<std::string>;

/// It gives one more than the greatest distance.
Cost end_of_distances(const Counts& found) {
  return found.counts.empty() ? 0 : found.distance_of(found.counts.size() - 1) + 1;
}

bool lists_empty_distances(const Counts& found) {
  return end_of_distances(found) - std::ssize(found.counts) <= detail::most_empty_distances;
}

/// It calls `visit(distance, count)`, also for the distances that no state has, if those are
/// listed.
template <class Visit>
void for_each_distance(const Counts& found, const Visit& visit) {
  const bool lists_empty = lists_empty_distances(found);
  Cost next = 0;
  for (std::size_t layer = 0; layer < found.counts.size(); ++layer) {
    const Cost distance = found.distance_of(layer);
    while (lists_empty && next < distance) visit(next++, 0);
    visit(distance, found.counts[layer]);
    next = distance + 1;
  }
}

/// A long tail of distances is shown in ranges.
Table histogram(const Counts& found) {
  constexpr Cost most_rows = 120;
  const Cost end = end_of_distances(found);
  const Cost stride = std::max<Cost>((end + most_rows - 1) / most_rows, 1);
  std::vector<std::uint64_t> sums((end + stride - 1) / stride);
  for (std::size_t layer = 0; layer < found.counts.size(); ++layer)
    sums[found.distance_of(layer) / stride] += found.counts[layer];
  Table table{{{"distance"}, {"states"}, {"", true}}};
  for (Cost first = 0; first < end; first += stride) {
    const Cost last = std::min(first + stride, end) - 1;
    table.rows.push_back(
        {first == last ? format_text("{}", first) : format_text("{}-{}", first, last),
         with_commas(sums[first / stride])});
  }
  for (std::size_t row = 0; row < sums.size(); ++row) {
    table.rows[row].push_back(
        bar(static_cast<double>(sums[row]) /
                static_cast<double>(*std::max_element(sums.begin(), sums.end())),
            48));
  }
  return table;
}

void write_counts_table(const Counts& found, bool colour, Writer& output) {
  output << histogram(found).aligned(colour) << "\n" << count_of(total_of(found.counts), "state");
  if (found.stop != Stop::none) {
    output << " so far\n";
    return;
  }
  output << format_text(
      "; diameter {}\nfarthest{}:\n", end_of_distances(found) - 1,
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
  json.field("diameter", whole ? std::optional(end_of_distances(found) - 1) : std::nullopt);
  const bool is_dense = lists_empty_distances(found);
  if (is_dense) {
    json.key("counts").open("[");
    for_each_distance(found, [&](Cost /*distance*/, std::uint64_t count) { json.value(count); });
    json.close("]");
  } else {
    json.key("counts").literal("null");
  }
  json.field("farthest", whole ? std::optional(found.farthest) : std::nullopt);
  if (!is_dense) json.field("distances", found.distances).field("counts_there", found.counts);
  json.close("}");
  output << "\n";
}

}  // namespace

void write_distances(const Job& job, DistanceCounts<SceneValues> explored, Format format,
                     bool colour, Writer& output) {
  Counts found{std::move(explored.counts), {}, explored.stop, std::move(explored.distances)};
  Scene scene = job.puzzle->playback()->scene();
  for (SceneValues& values : explored.farthest) {
    scene.values = std::move(values);
    found.farthest.push_back(ScenePainter::one_line(scene));
  }
  if (format == Format::json) return write_counts_json(job, found, output);
  if (format != Format::csv) return write_counts_table(found, colour, output);
  output << "distance,states\n";
  for_each_distance(
      found, [&](Cost distance, std::uint64_t count) { output.print("{},{}\n", distance, count); });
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
