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
  const bool has_distances =
      kind == &heuristics::large_tables && board.shape.cells() <= DistanceTable::max_cells;
  if (has_distances && method.algorithm == &algorithms::descent)
    return make.compiled_for<algorithms::only_descent>(
        context.resources.kept<DistanceTables>().get(board));
  if (kind == &heuristics::linear && method.algorithm == &algorithms::idastar)
    return make.compiled_for<algorithms::only_idastar>(LinearConflict(board));
  if (heuristics::uses_tables(kind) && !has_distances && make.may_vectorise() &&
      make.is_unweighted())
    return make.vectorised<PatternAdapter>(make.tables_for(board));
  if (heuristics::uses_tables(kind) || kind == &heuristics::linear ||
      kind == &heuristics::assignment) {
    return make.plain([&](const Board& one) -> PackedEstimate {
      const PackedSpace space(one);
      if (kind == &heuristics::linear) return {space, LinearConflict(one)};
      if (kind == &heuristics::assignment) return {space, Assignment(one)};
      if (has_distances) return {space, context.resources.kept<DistanceTables>().get(one)};
      return {space, make.tables_for(one)};
    });
  }
  // Under a heavier weight the tree is too deep and thin to fill vectors.
  constexpr double heaviest_weight = 1.4;
  if (make.may_vectorise() &&
      (make.is_unweighted() || (method.weight < heaviest_weight && !filter.automaton)))
    return make.vectorised<TileAdapter>(PackedDistance(board, kind));
  return make.plain([&](const Board& one) { return PackedDistance(one, kind); });
}

}  // namespace puzzlesolve::lloyd
