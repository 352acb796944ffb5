#include "puzzles/lloyd/heuristics/assignment.hpp"
#include "puzzles/lloyd/heuristics/linear_conflict.hpp"
#include "puzzles/lloyd/search/board_engine.hpp"
#include "puzzles/lloyd/search/engines.hpp"
#include "puzzles/lloyd/tables/distance_table.hpp"

namespace puzzlesolve::lloyd {

std::unique_ptr<Engine> packed_engine(const Board& board, const Method& method,
                                      const MoveFilter& filter, Context& context) {
  const EngineMaker<PackedSpace> make{board, method, filter, context};
  const HeuristicKind* const kind = method.heuristic;
  if (kind == &heuristics::linear)
    return make.plain([](const Board& one) { return LinearConflict(one); });
  if (kind == &heuristics::assignment)
    return make.plain([](const Board& one) { return Assignment(one); });
  if (kind == &heuristics::large_tables && board.shape.cells() <= DistanceTable::max_cells) {
    return make.plain(
        [&](const Board& one) { return context.resources.kept<DistanceTables>().get(one); });
  }
  if (heuristics::uses_tables(kind)) return make.with_pattern_tables();
  // Under a heavier weight the tree is too deep and thin to fill vectors.
  if (make.may_vectorise() && (make.is_unweighted() || (method.weight < 1.4 && !filter.automaton)))
    return make.vectorised<TileAdapter>(PackedDistance(board, kind));
  return make.plain([&](const Board& one) { return PackedDistance(one, kind); });
}

}  // namespace puzzlesolve::lloyd
