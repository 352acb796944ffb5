// What to try next. Each piece of advice must work when it is followed to the letter.
#include <vector>

#include "cli/reporter.hpp"
#include "support/words.hpp"

namespace puzzlesolve::cli {

std::string advice_after_limit(const Request& request, const Puzzle& puzzle,
                               const Solution& solution) {
  if (solution.stop == Stop::dead_end) return "raise --beam-width";
  if (solution.stop == Stop::time && request.within_seconds &&
      *request.within_seconds <= request.limits.seconds)
    return "raise --within, or leave it out to search for as long as it takes";
  const char* const limit = solution.stop == Stop::time    ? "--time-limit"
                            : solution.stop == Stop::nodes ? "--node-limit"
                                                           : "--memory-limit";
  const bool is_named = !request.method.is_automatic();
  std::string advice = format_text("raise {}", limit);
  if (!puzzle.planner().can_approximate() || request.within_seconds) return advice;

  std::vector<std::string_view> in_the_way = {limit};
  if (is_named) in_the_way.insert(in_the_way.end(), {"--algo", "--h"});
  if (request.method.weight > 1) in_the_way.emplace_back("--weight");
  if (request.must_prove) in_the_way.emplace_back("--optimal");
  if (request.solutions) in_the_way.emplace_back("--solutions");
  if (request.checkpoint) in_the_way.emplace_back("--checkpoint");
  if (is_named && !request.checkpoint)
    advice += format_text("; or leave out --algo, --h{} for the fastest way",
                          request.method.weight > 1 ? ", --weight" : "");
  return advice +
         format_text("; or leave out {} and add --within 10s for the best solution by then",
                     fmt::join(in_the_way, ", "));
}

std::string advice_without_proof(const Request& request) {
  if (!request.method.is_automatic() || request.within_seconds || request.checkpoint) return "";
  return ". --optimal proves one, however long that takes, and --improve 10s looks for a shorter "
         "one";
}

}  // namespace puzzlesolve::cli
