// Builds the engine for one of the two state spaces.
#pragma once

#include "puzzles/lloyd/exact/engines.hpp"
#include "puzzles/lloyd/exact/kernel_engine.hpp"
#include "puzzles/lloyd/exact/table_choice.hpp"
#include "puzzles/lloyd/heuristics/assignment.hpp"
#include "puzzles/lloyd/heuristics/linear_conflict.hpp"
#include "puzzles/lloyd/tables/exact_distance.hpp"

namespace puzzlesolve::lloyd {

/// How long the move sequences are that the duplicate-pruning automaton learns from. Each level
/// takes nearly three times as long to learn, so it follows the size of the likely search.
inline int automaton_depth(const Board& board, const Method& method) {
  if (method.prune != Prune::duplicates) return MoveAutomaton::parent_depth;
  if (board.shape.cells() <= 9) return 8;
  if (!heuristics::uses_tables(method.heuristic)) return 10;
  const int small_depth = board.shape.cells() <= 16 ? 8 : 12;
  return tier_of(method.heuristic) == Tier::large ? small_depth + 2 : small_depth;
}

template <class Space>
std::unique_ptr<Engine> engine_for(const Board& board, const Method& method,
                                   const InstructionSet& set, Context& context) {
  const HeuristicKind* const kind =
      method.algorithm->uses_heuristic ? method.heuristic : &heuristics::zero;
  const bool may_vectorise =
      method.algorithm->deepens && !context.watch && board.order == directions;
  const bool is_plain = detail::Weighting(method.weight).plain();

  MoveFilter filter;
  if (method.algorithm->prunes && board.blanks() == 1 &&
      (method.prune == Prune::duplicates || heuristics::uses_tables(kind))) {
    filter.automaton =
        MoveAutomaton::shared(board.shape, automaton_depth(board, method), context.budget);
  }
  const auto generic = [&](const auto& estimate_for) -> std::unique_ptr<Engine> {
    auto engine = std::make_unique<BoardEngine<Space, decltype(estimate_for(board))>>(
        board, estimate_for(board), method, filter);
    if (method.algorithm == &algorithms::bae)
      engine->set_backward_heuristic(
          estimate_for(Board{board.shape, board.goal, board.start, board.labels}));
    return engine;
  };

  if (kind == &heuristics::linear)
    return generic([](const Board& one) { return LinearConflict(one); });
  if (kind == &heuristics::assignment)
    return generic([](const Board& one) { return Assignment(one); });
  if (heuristics::uses_tables(kind)) {
    const auto estimate_for = [&](const Board& one) {
      return choose_tables(one, tier_of(kind), set, context);
    };
    if constexpr (std::is_same_v<Space, PackedSpace>) {
      if (kind == &heuristics::large_tables && board.shape.cells() <= ExactDistance::max_cells) {
        return generic(
            [&, &distances = context.resources.kept<ExactDistances>()](const Board& one) {
              const std::optional<ExactDistance> known = distances.find(one);
              return known ? *known : distances.add(one, estimate_for(one));
            });
      }
    }
    if (!may_vectorise || !is_plain) return generic(estimate_for);
    return std::make_unique<KernelEngine<Space, PatternEstimate, PatternAdapter>>(
        board, estimate_for(board), method, filter, set);
  }
  if constexpr (std::is_same_v<Space, PackedSpace>) {
    // Under a heavier weight the tree is too deep and thin to fill vectors.
    if (may_vectorise && (is_plain || (method.weight < 1.4 && !filter.automaton))) {
      return std::make_unique<KernelEngine<Space, TileDistance, TileAdapter>>(
          board, TileDistance(board, kind), method, filter, set);
    }
  }
  return generic([&](const Board& one) { return TileDistance(one, kind); });
}

}  // namespace puzzlesolve::lloyd
