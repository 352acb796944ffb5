#include "model/request.hpp"

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

std::vector<std::string> validate(const Request& request, bool has_costs) {
  const Method& method = request.method;
  const Algorithm& algorithm = *method.algorithm;
  if (request.must_prove || request.solutions) {
    const char* const option = request.solutions ? "--solutions" : "--optimal";
    if (method.callers_heuristic != nullptr && !method.callers_heuristic->is_vouched_for)
      throw InputError(format_text("{} needs a heuristic that you vouch for", option));
    if (!algorithm.proves || (method.weight > 1 && algorithm.takes_weight))
      throw InputError(format_text("{} does not go with {}, which can prove nothing", option,
                                   algorithm.proves ? "a --weight" : algorithm.name));
    if (has_costs && algorithm.counts_moves)
      throw InputError(
          format_text("{} with a --cost does not go with {}, which counts moves; use ucs", option,
                      algorithm.name));
  }
  if (request.solutions && (request.within_seconds || request.known_solution))
    throw InputError(
        "--solutions needs a proof, so it does not go with --within or --shorten; use "
        "--time-limit");
  if (request.within_seconds && (!method.is_automatic() || request.must_prove)) {
    throw InputError(format_text(
        "--within does not go with {}, which has no answer until it ends; use --time-limit",
        request.must_prove ? "--optimal" : algorithm.name));
  }
  if (request.checkpoint && (request.within_seconds || request.known_solution))
    throw InputError(
        "--checkpoint does not go with --within or --shorten, whose answers it could not resume");
  std::vector<std::string> notes;
  const auto note_if = [&](bool idle, std::string_view option) {
    if (idle) notes.push_back(format_text("{} has no effect on {}", option, algorithm.name));
  };
  note_if(method.weight > 1 && !algorithm.takes_weight, "--weight");
  note_if(method.goal_test && !algorithm.takes_goal_test, "--goal-test");
  note_if(method.beam_width && !algorithm.takes_width, "--beam-width");
  if (request.improve_seconds > 0 && (!method.is_automatic() || request.must_prove)) {
    notes.emplace_back(
        "--improve has no effect here: it shortens what --algo auto could not prove");
  }
  if (request.improve_seconds > 0 && request.within_seconds)
    notes.emplace_back("--improve has no effect beside --within, which uses all of its time");
  if (request.checkpoint && !algorithm.deepens) {
    notes.emplace_back("only IDA* is saved as it goes; this checkpoint will hold finished results");
  }
  return notes;
}

}  // namespace puzzlesolve
