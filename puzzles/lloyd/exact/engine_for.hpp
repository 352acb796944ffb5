// Builds the engine for one of the two state spaces.
#pragma once

#include "puzzles/lloyd/exact/engines.hpp"
#include "puzzles/lloyd/exact/kernel_engine.hpp"
#include "puzzles/lloyd/heuristics/assignment.hpp"
#include "puzzles/lloyd/heuristics/linear_conflict.hpp"
#include "puzzles/lloyd/tables/table_store.hpp"

namespace puzzlesolve::lloyd {

/// How long the move sequences are that the duplicate-pruning automaton learns from. Each level
/// takes nearly three times as long to learn, so it follows the size of the likely search.
inline int automaton_depth(const Board& board, const Method& method) {
  if (method.prune != Prune::duplicates) return MoveAutomaton::parent_depth;
  if (board.shape.cells() <= 9) return 8;
  if (!heuristics::uses_tables(method.heuristic)) return 10;
  const int small_depth = board.shape.cells() <= 16 ? 8 : 12;
  return tier_of(method.heuristic) == Tier::small ? small_depth : small_depth + 2;
}

template <class Space>
std::unique_ptr<Engine> engine_for(const Board& board, const Method& method,
                                   const InstructionSet& set, Context& context) {
  const HeuristicKind* const kind =
      method.algorithm->uses_heuristic ? method.heuristic : &heuristics::zero;
  const bool deepens = method.algorithm->deepens;
  const bool vectorised =
      deepens && context.tree == nullptr && detail::Weighting(method.weight).plain();

  MoveFilter filter;
  if (deepens && board.blanks() == 1 &&
      (method.prune == Prune::duplicates || heuristics::uses_tables(kind))) {
    filter.automaton =
        MoveAutomaton::shared(board.shape, automaton_depth(board, method), context.budget);
  }
  const auto generic = [&]<class H>(H heuristic) -> std::unique_ptr<Engine> {
    return std::make_unique<BoardEngine<Space, H>>(board, std::move(heuristic), method, filter);
  };

  if (kind == &heuristics::linear) return generic(LinearConflict(board));
  if (kind == &heuristics::assignment) return generic(Assignment(board));
  if (heuristics::uses_tables(kind)) {
    const Orientation orientation = orient(board.shape, find_blank(board.goal));
    const Partition partition = choose_partition(orientation, tier_of(kind));
    PatternEstimate estimate(board, orientation,
                             context.resources.kept<TableStore>().get(partition, context.budget));
    if (!vectorised) return generic(std::move(estimate));
    return std::make_unique<KernelEngine<Space, PatternEstimate, PatternAdapter>>(
        board, std::move(estimate), method, filter, set);
  }
  if constexpr (std::is_same_v<Space, PackedSpace>) {
    if (vectorised) {
      return std::make_unique<KernelEngine<Space, TileDistance, TileAdapter>>(
          board, TileDistance(board, kind), method, filter, set);
    }
  }
  return generic(TileDistance(board, kind));
}

}  // namespace puzzlesolve::lloyd
