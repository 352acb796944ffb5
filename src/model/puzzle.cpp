#include "model/puzzle.hpp"

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

std::unique_ptr<Puzzle> Puzzle::starting_at(const SceneValues& /*state*/) const {
  throw InputError(format_text("moves on {} cannot be reviewed", description()));
}

std::string SimplePuzzle::start() const {
  return format_text("{}", fmt::join(playback()->scene().values, ","));
}
std::string SimplePuzzle::goal() const {
  return format_text("{}", fmt::join(playback()->scene().goal, ","));
}

/// Where the names are numbers, any other number is read as a code past the last, which is illegal.
bool SimplePuzzle::take_move(std::string_view& text, Notation /*notation*/,
                             std::vector<WrittenMove>& moves) const {
  const bool has_numbers = to_integer(move_names_[0]).has_value();
  const std::string_view word = text.substr(
      0, has_numbers ? text.find_first_not_of("0123456789", 1) : text.find_first_of(" \t,;.'\"])"));
  const auto named = std::ranges::find_if(move_names_, [&](const std::string& name) {
    return has_numbers ? to_integer(name) == to_integer(word)
                       : lower_case(name) == lower_case(word);
  });
  if (has_numbers ? !to_integer(word) : named == move_names_.end()) return false;
  text.remove_prefix(word.size());
  moves.push_back({.code = static_cast<MoveCode>(named - move_names_.begin())});
  return true;
}

std::string SimplePuzzle::move_examples() const {
  return move_names_[0] + (move_names_.size() > 1 ? " or " + move_names_[1] : "");
}

Method supported(Method method, const Puzzle& puzzle, std::vector<std::string>& notes) {
  if (method.algorithm->one_way != nullptr && !puzzle.can_search_backward()) {
    notes.push_back(format_text("{} needs a single goal, and a way back from it, so {} ran",
                                method.algorithm->name, method.algorithm->one_way->name));
    method.algorithm = method.algorithm->one_way;
  }
  if (method.algorithm->one_way != nullptr && method.algorithm->uses_heuristic &&
      !method.heuristic->is_consistent) {
    notes.push_back(format_text("{} needs a consistent heuristic, which {} need not be, so {} ran",
                                method.algorithm->name, method.heuristic->name,
                                method.algorithm->one_way->name));
    method.algorithm = method.algorithm->one_way;
  }
  const HeuristicKind& wanted = *method.heuristic;
  while (puzzle.planner().unmet_need(*method.heuristic))
    method.heuristic = method.heuristic->weaker;
  if (method.heuristic != &wanted && method.algorithm->uses_heuristic) {
    notes.push_back(format_text("{} needs {}, so {} ran", wanted.name,
                                *puzzle.planner().unmet_need(wanted), method.heuristic->name));
  }
  return method;
}

}  // namespace puzzlesolve
