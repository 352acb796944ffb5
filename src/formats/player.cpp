#include "formats/player.hpp"

#include "formats/page.hpp"
#include "formats/record.hpp"
#include "formats/search_log.hpp"
#include "formats/steps.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

void write_player(const Outcome& outcome, Notation notation, Writer& output) {
  const Puzzle& puzzle = *outcome.job.puzzle;
  const Solution& solution = outcome.solution;
  const std::unique_ptr<Playback> playback = puzzle.playback();
  const Scene& scene = playback->scene();
  const std::string verdict =
      solution.solved() ? length_line(outcome)
                        : format_text("{}{}.",
                                      solution.status == Status::unsolvable ? "No solution exists: "
                                                                            : "Gave up: ",
                                      reason_of(outcome.job, solution));

  output << page_start(puzzle.description()) << "<p class=\"lead\">" << html_text(verdict)
         << "</p>\n"
         << player_html << (outcome.steps.empty() ? "" : search_html);
  output << R"(<script type="application/json" id="data">)";
  JsonWriter json(output);
  json.open("{").field("kind", scene.drawing->view);
  json.field("values", scene.values).field("sizes", scene.sizes).field("goal", scene.goal);
  json.field("wall", scene.wall)
      .field("labels", scene.labels)
      .field("estimates", solution.estimates)
      .key("steps")
      .open("[");
  // A step is its name, and then the index and the new value of each change.
  std::vector<Cost> costs;
  for (const MoveCode move : solution.moves) {
    json.open("[").value(puzzle.move_name_at(scene.values, move, notation));
    playback->play(move);
    if (solution.has_costs) costs.push_back(playback->cost());
    for (const std::size_t index : scene.changed) json.value(index).value(scene.values[index]);
    json.close("]");
  }
  json.close("]")
      .field("costs", costs)
      .field("algorithm", solution.algorithm)
      .key("search")
      .open("[");
  SearchLog log(puzzle, notation);
  for (const SearchStep& step : outcome.steps) log.write(step, json, true);
  json.close("]").close("}");
  output << "</script>\n<script>\n"
         << player_js << scene.drawing->script
         << "const data = JSON.parse(byId('data').textContent);\nstartPlayer(data);\n";
  if (!outcome.steps.empty()) output << search_js << "startSearch(data);\n";
  output << "</script>\n" << page_end;
}

}  // namespace puzzlesolve
