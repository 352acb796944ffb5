#include "puzzles/lloyd/search/engines.hpp"

#include "model/algorithms.hpp"
#include "puzzles/lloyd/heuristics/kinds.hpp"
#include "puzzles/lloyd/space/packed_space.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// It gives how long the move sequences are that the duplicate-pruning automaton learns from. Each
/// level takes nearly three times as long to learn, so it follows the size of the likely search. A
/// checkpoint's counts depend on it.
int automaton_depth(const Board& board, const Method& method) {
  if (method.prune != Prune::duplicates) return MoveAutomaton::parent_depth;
  if (board.shape.cells() <= 9) return 8;
  if (!board.has_usual_rules() || method.heuristic == &heuristics::callers) return 12;
  if (!heuristics::uses_tables(method.heuristic)) return 10;
  const int small_depth = board.shape.cells() <= 16 ? 8 : 12;
  return method.heuristic == &heuristics::large_tables ? small_depth + 2 : small_depth;
}

MoveFilter filter_for(const Board& board, const Method& method, Budget& budget) {
  if (board.blanks() != 1) return {};
  // Once round a line that wraps, the blank is back, and the tiles are not.
  if (board.multi_tile)
    return {.alternates_axes = !board.wraps && (method.algorithm->prunes ||
                                                method.algorithm == &algorithms::listing)};
  if (!board.is_plain_rectangle()) return {};
  const bool feeds_pattern_kernel =
      board.has_usual_rules() && heuristics::uses_tables(method.heuristic);
  if (!method.algorithm->prunes || (method.prune != Prune::duplicates && !feeds_pattern_kernel))
    return {};
  return {MoveAutomaton::shared(board.shape, automaton_depth(board, method), budget,
                                !board.costs.empty())};
}

}  // namespace

std::unique_ptr<Engine> make_engine(const Board& board, Method method, Context& context) {
  if (method.algorithm == &algorithms::descent && board.shape.is_line()) return line_engine(board);
  if (!method.algorithm->uses_heuristic) method.heuristic = &heuristics::zero;
  const MoveFilter filter = filter_for(board, method, context.budget);
  return PackedSpace::fits(board) && method.heuristic != &heuristics::callers
             ? packed_engine(board, method, filter, context)
             : general_engine(board, method, filter, context);
}

}  // namespace puzzlesolve::lloyd
