#include "common/puzzle.hpp"

#include <stdexcept>

namespace puzzlesolve {
namespace {

void replay(const Puzzle& puzzle, const std::vector<MoveCode>& moves) {
  const std::unique_ptr<Playback> playback = puzzle.playback();
  for (const MoveCode move : moves) {
    if (const auto fault = playback->play(move)) {
      throw std::logic_error("the search returned an illegal move: " + *fault);
    }
  }
  if (!playback->at_goal()) throw std::logic_error("the search's moves do not reach the goal");
}

}  // namespace

Solution Puzzle::solve(const Method& method, Context& context) const {
  Solution solution;
  if (auto reason = solvability().why_not()) {
    solution.status = Status::unsolvable;
    solution.reason = std::move(*reason);
    solution.algorithm = "precheck";
    return solution;
  }
  const Stop stop = detail::until_stopped([&] { solution = search(method, context); });
  if (stop != Stop::none) {
    solution.give_up(stop);
    solution.algorithm = name_in(algorithm_names, method.algorithm);
  }
  if (solution.solved()) replay(*this, solution.moves);
  return solution;
}

}  // namespace puzzlesolve
