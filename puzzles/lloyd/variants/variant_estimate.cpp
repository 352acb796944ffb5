#include "puzzles/lloyd/variants/variant_estimate.hpp"

#include "model/algorithms.hpp"
#include "puzzles/lloyd/variants/open_goal.hpp"

namespace puzzlesolve::lloyd {

TileSum::TileSum(const Board& board, const HeuristicKind* kind)
    : shape_(board.shape),
      any_(any_tile(board)),
      distance_(goal_as_shown(board), kind),
      kinds_(any_),
      most_tiles_(board.multi_tile ? std::max({shape_.width, shape_.height, 2}) - 1 : 1) {
  for (int cell = 0; cell < shape_.cells(); ++cell) {
    const Tile tile = board.goal[cell];
    if (tile == blank || tile == any_) continue;
    (board.is_open(cell) ? kinds_[tile].may_stand_free : kinds_[tile].is_named) = true;
    if (!board.costs.empty()) kinds_[tile].cost = board.costs[tile];
  }
  kinds_.emplace_back();
}

bool has_variant_tables(const Board& board) {
  return board.open.empty() && board.is_classic() && !board.shape.is_line() &&
         board.shape.cells() > 4 &&
         board.shape.cells() <= (board.multi_tile ? max_multi_tile_cells : CostTables::max_cells) &&
         std::all_of(board.costs.begin(), board.costs.end(),
                     [](Cost cost) { return cost <= CostTables::max_cost; });
}

VariantEstimate::VariantEstimate(const Board& board, const Method& method, bool alternates,
                                 Context& context)
    : shape_(board.shape),
      space_(board),
      alternates_(alternates),
      own_(method.heuristic == &heuristics::own ? method.own : nullptr),
      sum_(board, method.heuristic) {
  if (!heuristics::uses_tables(method.heuristic)) return;
  if (board.multi_tile) {
    multi_tile_.emplace(board, context.resources.kept<TableStore>(), context.budget);
  } else {
    cost_tables_ = context.resources.kept<KeptCostTables>().get(
        board, method.algorithm != &algorithms::bae, context.budget);
  }
}

}  // namespace puzzlesolve::lloyd
