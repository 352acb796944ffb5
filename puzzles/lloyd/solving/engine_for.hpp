// Builds the engine for one of the two state spaces.
#pragma once

#include "lloyd/heuristics/assignment.hpp"
#include "lloyd/heuristics/linear_conflict.hpp"
#include "lloyd/kernels/kernel_engine.hpp"
#include "lloyd/solving/engines.hpp"

namespace puzzlesolve::lloyd {

template <class Space>
std::unique_ptr<Engine> engine_for(const Board& board, const Method& method, TableStore& store,
                                   detail::Monitor& monitor) {
  const Estimator kind = uses_heuristic(method.algorithm) ? method.heuristic : Estimator::zero;
  const bool deepens = method.algorithm == Algorithm::idastar;
  const bool one_blank = board.blanks() == 1;
  const bool vectorised = deepens && detail::Weighting(method.weight).plain();

  MoveFilter filter;
  if (deepens && one_blank && (method.prune == Prune::duplicates || kind == Estimator::pdb)) {
    filter.automaton = MoveAutomaton::shared(board.shape, automaton_depth(board, method), monitor);
  }
  const auto generic = [&]<class H>(H heuristic) -> std::unique_ptr<Engine> {
    return std::make_unique<BasicEngine<Space, H, MoveFilter>>(
        Space(board), Space::state_of(board.start), std::move(heuristic), method,
        !one_blank && method.prune != Prune::parent, filter);
  };

  if (kind == Estimator::linear) return generic(LinearConflict(board));
  if (kind == Estimator::assignment) return generic(Assignment(board));
  if (kind == Estimator::pdb) {
    const Orientation orientation = orient(board.shape, find_blank(board.goal));
    PatternEstimate estimate(board, orientation,
                             store.get(choose_partition(orientation, method.tier), monitor));
    if (!vectorised) return generic(std::move(estimate));
    return std::make_unique<KernelEngine<Space, PatternEstimate, PatternAdapter>>(
        board, std::move(estimate), method, filter);
  }
  if constexpr (std::is_same_v<Space, PackedSpace>) {
    if (vectorised) {
      return std::make_unique<KernelEngine<Space, TileDistance, TileAdapter>>(
          board, TileDistance(board, kind), method, filter);
    }
  }
  return generic(TileDistance(board, kind));
}

}  // namespace puzzlesolve::lloyd
