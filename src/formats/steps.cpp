#include "formats/steps.hpp"

#include <cmath>

#include "model/moves/written_moves.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

void write_steps(const Outcome& outcome, Notation notation, TextStyle style, Writer& output) {
  const Puzzle& puzzle = *outcome.job.puzzle;
  const Solution& solution = outcome.solution;
  const std::unique_ptr<Playback> playback = puzzle.playback();
  const Scene& scene = playback->scene();
  const ScenePainter painter(scene, style);
  const bool is_grid = scene.is_grid();

  // Where a state takes one line, the headings before the states line up.
  const std::size_t number_width = is_grid ? 0 : std::to_string(solution.length()).size();
  std::size_t heading_width = 5;
  MoveNamer namer(puzzle, notation);
  for (std::size_t step = 0; step < solution.moves.size() && !is_grid; ++step)
    heading_width =
        std::max(heading_width, number_width + 2 + display_width(namer.next(solution.moves[step])));

  for (std::size_t step = 0; step <= solution.moves.size(); ++step) {
    std::string heading = "start";
    if (step > 0) {
      const MoveCode move = solution.moves[step - 1];
      heading = pad_left(std::to_string(step), number_width) + ": " +
                puzzle.wording().move_name_at(scene.values, move, notation);
      playback->play(move);
    }
    output << pad_right(heading, is_grid ? 0 : heading_width + 3);
    if (!is_grid) painter.paint(scene, output, heading_width + 3);
    if (!solution.estimates.empty()) {
      const Cost h = solution.estimates[step];
      output.print("  g={} h={} f={}", playback->cost(), h, playback->cost() + h);
    }
    output << '\n';
    if (is_grid) painter.paint(scene, output);
    if (is_grid || (scene.picture != nullptr && scene.picture->rows.size() > 1)) output << '\n';
  }
  output << length_line(outcome) << "\n";
}

std::uint64_t size_of_steps(const Outcome& outcome) {
  constexpr std::size_t heading_bytes = 12;
  const std::unique_ptr<Playback> playback = outcome.job.puzzle->playback();
  TextWriter start;
  ScenePainter(playback->scene(), {}).paint(playback->scene(), start);
  const std::size_t state_bytes = start.take().size();
  return (outcome.solution.moves.size() + 1) * (state_bytes + heading_bytes);
}

bool has_time_for_steps(const Outcome& outcome) {
  const Solution& solution = outcome.solution;
  return std::isinf(solution.seconds_left) ||
         400e-9 * static_cast<double>(solution.length()) +
                 4e-9 * static_cast<double>(size_of_steps(outcome)) <
             solution.seconds_left;
}

std::string length_line(const Outcome& outcome) {
  const Solution& solution = outcome.solution;
  const std::string_view metric = outcome.job.metric;
  return format_text("Solved in {} move{}{}{} ({}).", solution.length(),
                     solution.length() == 1 ? "" : "s",
                     metric.empty() ? "" : format_text(", in the {} metric", metric),
                     solution.has_costs ? format_text(", at a cost of {}", solution.cost) : "",
                     solution.optimal ? "optimal" : lack_of_proof(solution));
}

std::string lack_of_proof(const Solution& solution) {
  return format_text("not proved {}; the optimum is at least {}",
                     solution.has_costs ? "cheapest" : "shortest", solution.lower_bound);
}

}  // namespace puzzlesolve
