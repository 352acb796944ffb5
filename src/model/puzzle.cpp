#include "model/puzzle.hpp"

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

std::optional<Flaw> Puzzle::find_flaw(const CallersHeuristic& /*heuristic*/,
                                      Budget& /*budget*/) const {
  throw InputError(format_text("a heuristic cannot be checked on {}", description()));
}

std::vector<MoveCode> Puzzle::undoing(const std::vector<MoveCode>& /*solution*/) const {
  throw InputError("only sliding tiles with a whole goal can be given as a scramble");
}

std::unique_ptr<Puzzle> Puzzle::starting_at(const SceneValues& /*state*/) const {
  throw InputError(format_text("moves on {} cannot be reviewed", description()));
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
  while (puzzle.unmet_need(*method.heuristic)) method.heuristic = method.heuristic->weaker;
  if (method.heuristic != &wanted && method.algorithm->uses_heuristic) {
    notes.push_back(format_text("{} needs {}, so {} ran", wanted.name, *puzzle.unmet_need(wanted),
                                method.heuristic->name));
  }
  return method;
}

}  // namespace puzzlesolve
