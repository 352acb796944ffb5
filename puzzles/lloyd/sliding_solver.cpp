#include "common/encoding.hpp"
#include "common/machine.hpp"
#include "lloyd/lloyd.hpp"
#include "lloyd/text/reader.hpp"
#include "puzzlesolve/sliding.hpp"

namespace puzzlesolve {

struct SlidingSolver::Shared {
  explicit Shared(Settings given)
      : settings(std::move(given)),
        threads(settings.threads == 0 ? available_cores() : settings.threads),
        pool(settings.limits.bytes == unlimited ? default_memory_limit() : settings.limits.bytes),
        store({.folder = settings.cache_folder.value_or(lloyd::default_cache_folder()),
               .threads = threads,
               .pool = &pool}) {}

  Settings settings;
  unsigned threads;
  detail::MemoryBudget pool;
  lloyd::TableStore store;
};

SlidingSolver::SlidingSolver() : SlidingSolver(Settings()) {}

SlidingSolver::SlidingSolver(Settings settings)
    : shared_(std::make_shared<Shared>(std::move(settings))) {}

Result<Slide> SlidingSolver::solve(std::string_view board,
                                   const std::optional<std::string>& goal) const {
  const Settings& settings = shared_->settings;
  lloyd::Board read =
      lloyd::BoardReader(goal, std::nullopt).read(decode_text(board), "the board").board;
  const lloyd::Shape shape = read.shape;
  detail::Monitor monitor({.limits = settings.limits, .cancel = settings.cancel}, &shared_->pool);
  Context context{monitor, shared_->threads};
  Solution found = lloyd::make_puzzle(std::move(read), shared_->store)
                       ->solve({.must_prove = settings.must_prove}, context);

  Result<Slide> result{found.status,  found.stop,        std::move(found.reason), {},
                       found.optimal, found.lower_bound, found.statistics};
  for (const MoveCode move : found.moves) {
    const int cell = lloyd::cell_of(move);
    result.moves.push_back(
        {shape.row(cell), shape.column(cell), lloyd::direction_letters[lloyd::direction_of(move)]});
  }
  return result;
}

}  // namespace puzzlesolve
