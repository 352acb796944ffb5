#include "formats/player.hpp"

#include "common/words.hpp"
#include "formats/page.hpp"
#include "formats/record.hpp"
#include "formats/steps.hpp"

namespace puzzlesolve::cli {

void write_player(const Outcome& outcome, Notation notation, Output& output) {
  const Puzzle& puzzle = *outcome.job.puzzle;
  const Solution& solution = outcome.solution;
  const std::unique_ptr<Playback> playback = puzzle.playback();
  const Scene& scene = playback->scene();
  constexpr std::array kinds = {"grid", "jugs", "dial"};
  const std::string verdict =
      solution.solved()
          ? length_line(solution)
          : concat(solution.status == Status::unsolvable ? "No solution exists: " : "Gave up: ",
                   reason_of(outcome.job, solution), ".");

  output << page_start(puzzle.description()) << "<p class=\"lead\">" << html_text(verdict)
         << "</p>\n"
         << player_html;
  output << R"(<script type="application/json" id="data">{"kind":")"
         << kinds.at(static_cast<std::size_t>(scene.kind)) << R"(","values":)"
         << json_numbers(scene.values) << R"(,"sizes":)" << json_numbers(scene.sizes)
         << R"(,"goal":)" << json_numbers(scene.goal) << R"(,"labels":)"
         << json_list(scene.labels, json_string) << R"(,"estimates":)"
         << json_numbers(solution.estimates) << R"(,"steps":[)";
  // A step is its name, and then the index and the new value of each change.
  for (const MoveCode& move : solution.moves) {
    playback->play(move);
    output << (&move == solution.moves.data() ? "[\"" : ",[\"") << puzzle.move_name(move, notation)
           << "\"";
    for (const std::size_t index : scene.changed)
      output << concat(",", index, ",", scene.values[index]);
    output << "]";
  }
  output << "]}</script>\n<script>\n" << player_js << "</script>\n" << page_end;
}

}  // namespace puzzlesolve::cli
