#include "puzzles/lloyd/search/any_estimate.hpp"
#include "puzzles/lloyd/search/board_engine.hpp"
#include "puzzles/lloyd/search/engines.hpp"
#include "puzzles/lloyd/search/multi_tile_searcher.hpp"
#include "puzzles/lloyd/space/open_goal.hpp"
#include "tables/last_built.hpp"

namespace puzzlesolve::lloyd {
namespace {

decltype(GeneralEstimate::chosen) estimate_of_kind(const Board& board, const Method& method,
                                                   const MoveFilter& filter, Context& context) {
  const HeuristicKind* const kind = method.heuristic;
  if (kind == &heuristics::callers)
    return {CallersEstimate{GeneralSpace(board), method.callers_heuristic}};
  if (kind == &heuristics::linear) return {LinearConflict(board)};
  if (kind == &heuristics::assignment) return {Assignment(board)};
  if (!heuristics::uses_tables(kind)) return {TileDistance(board, kind)};
  if (board.multi_tile)
    return {MultiTileEstimate(board, filter.alternates_axes, context.resources.kept<TableCache>(),
                              context.budget)};
  if (board.has_usual_rules()) return choose_tables(board, tier_of(kind), context);
  const Budget& budget = context.budget;
  if (!board.open.empty()) {
    const auto key = std::tuple(board.shape, goal_as_shown(board).goal, board.wall, board.wraps);
    return {context.resources.kept<LastBuilt<OpenGoalTables, std::decay_t<decltype(key)>>>().get(
        key, budget, [&](unsigned threads, MemoryAccount& memory) {
          return OpenGoalTables(board, threads, memory, budget);
        })};
  }
  const bool may_be_inconsistent = method.algorithm != &algorithms::bae;
  const auto key = std::tuple(board.shape, board.goal, board.costs, board.wall, board.wraps,
                              may_be_inconsistent);
  return {context.resources.kept<LastBuilt<PatternSums, std::decay_t<decltype(key)>>>().get(
      key, budget, [&](unsigned threads, MemoryAccount& memory) {
        return PatternSums(board, may_be_inconsistent, threads, memory, budget);
      })};
}

class MultiTileEngine : public BoardEngine<GeneralSpace, GeneralEstimate> {
 public:
  MultiTileEngine(const Board& board, GeneralEstimate tables, const Method& method,
                  const MoveFilter& filter)
      : BoardEngine(board, std::move(tables), method, filter), board_(board) {}

  std::unique_ptr<detail::SubtreeSearcher> searcher(Budget& budget) override {
    return std::make_unique<MultiTileSearcher>(tree(), board_, budget);
  }

 private:
  const Board& board_;
};

}  // namespace

std::unique_ptr<Engine> general_engine(const Board& board, const Method& method,
                                       const MoveFilter& filter, Context& context) {
  const auto estimate_for = [&](const Board& one) {
    return GeneralEstimate{GeneralSpace(one), estimate_of_kind(one, method, filter, context)};
  };
  if (!board.costs.empty())
    return EngineMaker<CostedSpace>{board, method, filter, context}.plain(estimate_for);
  const EngineMaker<GeneralSpace> make{board, method, filter, context};
  const bool has_stored_tables =
      heuristics::uses_tables(method.heuristic) && board.open.empty() && board.is_plain_rectangle();
  if (!has_stored_tables || !make.may_vectorise() || !make.is_unweighted())
    return make.plain(estimate_for);
  if (!board.multi_tile) return make.vectorised<PatternAdapter>(make.tables_for(board));
  return std::make_unique<MultiTileEngine>(board, estimate_for(board), method, filter);
}

}  // namespace puzzlesolve::lloyd
