#include "formats/player.hpp"

#include "formats/page.hpp"
#include "formats/record.hpp"
#include "formats/search_log.hpp"
#include "formats/steps.hpp"
#include "formats/verdicts.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

namespace {

void begin_page(const Puzzle& puzzle, std::string_view lead, std::string_view more_html,
                Writer& output) {
  output << page_start(puzzle.description()) << "<p class=\"lead\">" << html_text(lead) << "</p>\n"
         << player_html << more_html << R"(<script type="application/json" id="data">)";
}

void write_look(const Picture::Look& look, JsonWriter& json) {
  json.field("mark", look.mark);
  if (look.colour) json.field("colour", format_text("#{:06x}", *look.colour));
}

void write_picture(const Picture& picture, JsonWriter& json) {
  json.open("{").field("names", picture.names).key("looks").open("[");
  for (const Picture::Look& look : picture.looks) {
    write_look(look, json.open("{"));
    json.close("}");
  }
  json.close("]").key("rows").open("[");
  for (const std::vector<Picture::Cell>& row : picture.rows) {
    json.open("[");
    for (const Picture::Cell& cell : row) {
      json.open("{");
      if (cell.position) json.field("position", *cell.position);
      write_look(cell.fixed, json);
      json.close("}");
    }
    json.close("]");
  }
  json.close("]").key("items").open("[");
  for (const auto& [position, look] : picture.items) {
    write_look(look, json.open("{").field("position", position));
    json.close("}");
  }
  json.close("]").field("piles", picture.piles).field("tapers", picture.tapers).close("}");
}

/// The object is left open for more fields.
JsonWriter begin_data(const Puzzle& puzzle, const std::vector<MoveCode>& moves, Notation notation,
                      Writer& output) {
  const std::unique_ptr<Playback> playback = puzzle.playback();
  const Scene& scene = playback->scene();
  JsonWriter json(output);
  json.open("{").field("kind", scene.drawing->view);
  json.field("values", scene.values).field("sizes", scene.sizes).field("goal", scene.goal);
  if (scene.picture != nullptr) write_picture(*scene.picture, json.key("picture"));
  json.field("wall", scene.wall).key("steps").open("[");
  // A step is its name, and then the index and the new value of each change.
  std::vector<Cost> costs;
  for (const MoveCode move : moves) {
    json.open("[").value(puzzle.wording().move_name_at(scene.values, move, notation));
    playback->play(move);
    if (puzzle.has_costs()) costs.push_back(playback->cost());
    for (const std::size_t index : scene.changed) json.value(index).value(scene.values[index]);
    json.close("]");
  }
  json.close("]").field("costs", costs).field("labels", scene.labels);
  return json;
}

void end_player(const Puzzle& puzzle, JsonWriter& json, std::string_view script,
                std::string_view call, Writer& output) {
  json.close("}");
  output << "</script>\n<script>\n"
         << player_js << puzzle.playback()->scene().drawing->script << script
         << "const data = JSON.parse(byId('data').textContent);\n"
         << call << "\n</script>\n"
         << page_end;
}

}  // namespace

void write_player(const Outcome& outcome, Notation notation, Writer& output) {
  const Puzzle& puzzle = *outcome.job.puzzle;
  const Solution& solution = outcome.solution;
  const std::string verdict =
      solution.solved() ? length_line(outcome)
                        : format_text("{}{}.",
                                      solution.status == Status::unsolvable ? "No solution exists: "
                                                                            : "Gave up: ",
                                      reason_of(outcome.job, solution));
  const bool has_search = !outcome.steps.empty();
  begin_page(puzzle, verdict, has_search ? search_html : "", output);
  JsonWriter json = begin_data(puzzle, solution.moves, notation, output);
  json.field("estimates", solution.estimates)
      .field("algorithm", solution.algorithm)
      .field("expanded", solution.statistics.expanded)
      .key("search")
      .open("[");
  SearchLog log(puzzle, notation);
  for (const SearchStep& step : outcome.steps) log.write(step, json, true);
  json.close("]");
  end_player(puzzle, json, has_search ? search_js : "",
             has_search ? "startPlayer(data);\nstartSearch(data);" : "startPlayer(data);", output);
}

void write_player_data(const Outcome& outcome, Notation notation, Writer& output) {
  begin_data(*outcome.job.puzzle, outcome.solution.moves, notation, output).close("}");
}

void write_reviewed_player(const Puzzle& puzzle, const Marking& marking, Writer& output) {
  const Replay& replay = *marking.replay;
  const std::string lead =
      upper_case(marking.verdict.substr(0, 1)) + marking.verdict.substr(1) + '.';
  begin_page(puzzle, lead, "", output);
  JsonWriter json = begin_data(puzzle, replay.moves, replay.notation, output);
  json.field("estimates", std::vector<Cost>()).key("review").open("{");
  write_review(marking.review, json);
  json.close("}");
  end_player(puzzle, json, review_js, "startReview(data);", output);
}

}  // namespace puzzlesolve
