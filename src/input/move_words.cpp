#include "input/move_words.hpp"

#include <nlohmann/json.hpp>

#include <map>

#include "support/words.hpp"

namespace puzzlesolve::input {

WordAboutMoves meaning_of(std::string_view word) {
  using enum WordAboutMoves;
  static const std::map<std::string_view, WordAboutMoves> meanings = [] {
    std::map<std::string_view, WordAboutMoves> all;
    const auto add = [&](WordAboutMoves meaning, std::string_view words) {
      for (const std::string_view one : split(words, " ")) all[one] = meaning;
    };
    add(filler,
        "a an and answer are as astar at bfs blank board by can complete completed configuration "
        "current dfs "
        "direction directions done empty end final finished first following for found from go goal "
        "goes has here "
        "ida idastar initial input is it list metric minimum moved moving my next not number of ok "
        "optimal optimum "
        "output path plan possible proved puzzle reach reached required result results route "
        "search sequence "
        "shortest solution solvable solve solved solving space start starting state success taken "
        "takes that the "
        "then this to towards true using was we with you zero");
    add(one_move, "action gerakan move push shift slide step swap turn");
    add(piece, "block car piece tile");
    add(measure,
        "cost count depth distance elapsed estimate expanded explored frontier generated in least "
        "len length level "
        "max memory priority ram runtime score size time total usage visited week");
    add(unit,
        "actions kb mb milliseconds moves ms nodes sec seconds secs slides states steps tiles");
    add(heading,
        "algorithm author course date email file heuristic id method name solvability student");
    return all;
  }();
  const auto found = meanings.find(lower_case(word));
  return found == meanings.end() ? unknown : found->second;
}

std::optional<std::string> moves_in_object(std::string_view text) {
  if (!trim(text).starts_with("{") ||
      std::ranges::count(text, '{') + std::ranges::count(text, '[') > 1000)
    return std::nullopt;
  const auto object = nlohmann::ordered_json::parse(text, nullptr, false);
  for (const char* const name : {"moves", "solution", "path"}) {
    if (!object.is_object() || !object.contains(name) || object[name].is_number()) continue;
    std::string moves;
    for (const auto& move : object[name])
      moves += (move.is_string() ? move.get<std::string>() : move.dump()) + '\n';
    return moves;
  }
  return std::nullopt;
}

}  // namespace puzzlesolve::input
