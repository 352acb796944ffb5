// A Solver for boards alone, whose moves are typed.
#include "library/answer_source.hpp"
#include "puzzles/lloyd/space/board.hpp"
#include "puzzlesolve/sliding.hpp"

namespace puzzlesolve {

struct SlidingSolver::Shared {
  Solver solver;
  Query query;  ///< without a board
};

SlidingSolver::SlidingSolver() : SlidingSolver(Settings()) {}

SlidingSolver::SlidingSolver(Settings settings) {
  const std::uint64_t bytes = settings.limits.bytes;
  const Solver solver(
      {settings.threads, bytes == unlimited ? 0 : bytes, std::move(settings.cache_folder)});
  shared_ = std::make_shared<Shared>(
      Shared{solver, {.cancel = settings.cancel, .limits = settings.limits}});
  if (settings.must_prove) shared_->query.options.emplace_back("optimal", "");
}

Result<Slide> SlidingSolver::solve(std::string_view board,
                                   const std::optional<std::string>& goal) const {
  Query query = shared_->query;
  query.options.emplace_back("board", board);
  if (goal) query.options.emplace_back("goal", *goal);
  const Answer found = shared_->solver.solve(query);
  const Outcome& outcome = found.source_->outcome;
  const auto width = static_cast<int>(outcome.job.puzzle->playback()->scene().sizes[0]);
  Result<Slide> result{found.status,  found.stop,        outcome.solution.reason, {},
                       found.optimal, found.lower_bound, found.statistics,        found.cost};
  for (const MoveCode move : outcome.solution.moves) {
    const int cell = lloyd::cell_of(move);
    result.moves.push_back(
        {cell / width, cell % width, lloyd::direction_letters[lloyd::direction_of(move)]});
  }
  return result;
}

}  // namespace puzzlesolve
