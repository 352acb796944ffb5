#include "formats/steps.hpp"

#include "common/words.hpp"

namespace puzzlesolve::cli {

void write_steps(const Outcome& outcome, Notation notation, TextStyle style,
                 const WordSink& write) {
  const Puzzle& puzzle = *outcome.job.puzzle;
  const Solution& solution = outcome.solution;
  const std::unique_ptr<Playback> playback = puzzle.playback();
  const Scene& scene = playback->scene();
  const ScenePainter painter(scene, style);
  const bool is_grid = scene.kind == Scene::Kind::grid;

  // Where a state takes one line, the headings before the states line up.
  const std::size_t number_width = is_grid ? 0 : std::to_string(solution.length()).size();
  std::size_t heading_width = 5;
  for (std::size_t step = 0; step < solution.moves.size() && !is_grid; ++step) {
    heading_width = std::max(
        heading_width, number_width + 2 + puzzle.move_name(solution.moves[step], notation).size());
  }

  for (std::size_t step = 0; step <= solution.moves.size(); ++step) {
    std::string heading = "start";
    if (step > 0) {
      const MoveCode move = solution.moves[step - 1];
      playback->play(move);
      heading = concat(pad_left(std::to_string(step), number_width), ": ",
                       puzzle.move_name(move, notation));
    }
    std::string costs;
    if (!solution.estimates.empty()) {
      const Cost h = solution.estimates[step];
      costs = concat("  g=", step, " h=", h, " f=", static_cast<Cost>(step) + h);
    }
    std::string state = painter.paint(scene);
    if (is_grid) {
      write(concat(heading, costs, "\n", state, "\n"));
    } else {
      state.pop_back();
      write(concat(pad_right(heading, heading_width + 3), state, costs, "\n"));
    }
  }
  write(length_line(solution) + "\n");
}

std::uint64_t size_of_steps(const Outcome& outcome) {
  constexpr std::size_t heading_bytes = 12;
  const std::unique_ptr<Playback> playback = outcome.job.puzzle->playback();
  const std::size_t state_bytes =
      ScenePainter(playback->scene(), {}).paint(playback->scene()).size();
  return (outcome.solution.moves.size() + 1) * (state_bytes + heading_bytes);
}

std::string length_line(const Solution& solution) {
  return concat("Solved in ", solution.length(), solution.length() == 1 ? " move" : " moves",
                solution.optimal ? " (optimal)."
                                 : concat(" (not proved shortest; the optimum is at least ",
                                          solution.lower_bound, ")."));
}

}  // namespace puzzlesolve::cli
