// The public door to the Solver for boards.
#include "puzzles/lloyd/lloyd.hpp"
#include "puzzles/lloyd/text/reader.hpp"
#include "puzzlesolve/sliding.hpp"
#include "solver/solver_core.hpp"
#include "support/machine.hpp"
#include "support/unicode.hpp"

namespace puzzlesolve {

struct SlidingSolver::Shared {
  explicit Shared(const Settings& settings)
      : request{.must_prove = settings.must_prove,
                .limits = settings.limits,
                .cancel = settings.cancel},
        solver({.threads = settings.threads == 0 ? available_cores() : settings.threads,
                .bytes = settings.limits.bytes == unlimited ? default_memory_limit()
                                                            : settings.limits.bytes,
                .cache_folder = settings.cache_folder.value_or(default_cache_folder())}) {}

  Request request;
  SolverCore solver;
};

SlidingSolver::SlidingSolver() : SlidingSolver(Settings()) {}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is public.
SlidingSolver::SlidingSolver(Settings settings) : shared_(std::make_shared<Shared>(settings)) {}

Result<Slide> SlidingSolver::solve(std::string_view board,
                                   const std::optional<std::string>& goal) const {
  lloyd::Board read = lloyd::BoardReader({goal}).read(decode_text(board), "the board").board;
  const lloyd::Shape shape = read.shape;
  Solution found = shared_->solver.solve(*lloyd::make_puzzle(std::move(read)), shared_->request);

  Result<Slide> result{found.status,  found.stop,        std::move(found.reason), {},
                       found.optimal, found.lower_bound, found.statistics,        found.cost};
  for (const MoveCode move : found.moves) {
    const int cell = lloyd::cell_of(move);
    result.moves.push_back(
        {shape.row(cell), shape.column(cell), lloyd::direction_letters[lloyd::direction_of(move)]});
  }
  return result;
}

}  // namespace puzzlesolve
