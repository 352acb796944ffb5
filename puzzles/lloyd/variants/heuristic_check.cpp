#include "puzzles/lloyd/variants/heuristic_check.hpp"

#include "puzzles/lloyd/exact/plans.hpp"
#include "puzzles/lloyd/variants/variant_space.hpp"
#include "puzzlesolve/detail/storage/node_heap.hpp"
#include "puzzlesolve/detail/storage/node_store.hpp"
#include "support/errors.hpp"

namespace puzzlesolve::lloyd {

std::optional<Flaw> find_flaw(const Board& board, const OwnHeuristic& heuristic, Budget& budget) {
  constexpr double rounding = 1e-9;
  if (!board.open.empty() || arrangement_digits(board) > 7)
    throw InputError(
        "a heuristic is checked on every board, so give a whole goal of at most 10 cells, or with "
        "few kinds of tile");
  const VariantSpace space(board);
  detail::Search<VariantSpace> search(space, budget);
  detail::NodeStore<VariantSpace> reached(search, space.goal());
  detail::NodeHeap frontier(budget.memory());
  Buffer<double> estimates(budget.memory());  // by node
  estimates.push_back(heuristic.function(space.scene_values(space.goal())));
  std::optional<Flaw> inconsistency;
  for (frontier.push(0, 0, 0, 0, 0); !frontier.empty();) {
    const detail::NodeHeap::Entry entry = frontier.pop();
    if (entry.g > reached[entry.node].g) continue;
    const VariantSpace::State state = reached.state(entry.node);
    const double own = estimates[entry.node];
    if (own > static_cast<double>(entry.g) + rounding)
      return Flaw{space.scene_values(state), own, entry.g};
    for (const MoveCode move : space.moves(state)) {
      search.count_generated();
      const Cost step = board.costs.empty() ? 1 : board.costs[state.at(board.shape.target(move))];
      const VariantSpace::State child = space.apply(state, move);
      std::optional<detail::NodeId> node = reached.find(child);
      if (!node) estimates.push_back(heuristic.function(space.scene_values(child)));
      if (const Cost g = entry.g + step; !node || g < reached[*node].g)
        frontier.push(*(node = reached.record(child, entry.node, 0, g)), g, g, 0, 0);
      if (!inconsistency && own > estimates[*node] + static_cast<double>(step) + rounding)
        inconsistency = Flaw{space.scene_values(state), own, entry.g, space.scene_values(child),
                             estimates[*node]};
    }
  }
  return inconsistency;
}

}  // namespace puzzlesolve::lloyd
