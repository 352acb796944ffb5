// Bidirectional breadth-first search: two frontiers that meet halfway, for about the square root of
// one search's work. An observer sees the forward search only.
#pragma once

#include "puzzlesolve/detail/storage/bfs_frontier.hpp"

namespace puzzlesolve {
namespace detail {

/// Expands one layer of `own`, and stops at the first state that `other` has reached.
template <bool Forwards, Bidirectional Space>
std::optional<Key> expand_layer(Search<Space>& search, BfsFrontier<Space>& own,
                                BfsFrontier<Space>& other) {
  const Space& space = search.space;
  const ClosedList<Space>& far_side = other.reached();
  std::optional<Key> middle;
  StateOf<Space> child{};
  for (std::size_t left = own.layer().size(); left > 0 && !middle; --left) {
    const auto node = own.pop();
    search.count_expanded();
    const auto reach = [&](const StateOf<Space>& state) {
      if (const Key key = own.push(state, node); far_side.depth(key)) middle = key;
    };
    if constexpr (Forwards) {
      for (const auto move : space.moves(node.state)) {
        if (middle) break;
        search.count_generated(node.state, node.depth, move, 0);
        apply_into(space, node.state, move, child);
        reach(child);
      }
    } else {
      for_each_predecessor(space, node.state, [&](const auto& predecessor, auto /*move*/) {
        if (middle) return;
        search.count_generated();
        reach(predecessor);
      });
    }
  }
  return middle;
}

template <Bidirectional Space>
MaybeMoves<Space> meet_in_the_middle(Search<Space>& search, const StateOf<Space>& start) {
  if (search.space.is_goal(start)) return std::vector<MoveOf<Space>>();
  StateKeys<Space> keys(search.space, search.budget);
  BfsFrontier<Space> forward(search, keys, start);
  BfsFrontier<Space> backward(search, keys, search.space.goal());

  while (!forward.empty() && !backward.empty()) {
    // The two have not touched yet, so the first state that they share is on a shortest path.
    search.prove_at_least(forward.depth() + backward.depth() + 1);
    const std::optional<Key> middle = forward.layer().size() <= backward.layer().size()
                                          ? expand_layer<true>(search, forward, backward)
                                          : expand_layer<false>(search, backward, forward);
    if (!middle) continue;
    auto moves = forward.reached().moves_to(*middle);
    const auto rest = backward.reached().moves_from(*middle);
    moves.insert(moves.end(), rest.begin(), rest.end());
    return moves;
  }
  return std::nullopt;
}

}  // namespace detail

template <StateSpace Space>
  requires Bidirectional<Space>
Result<typename Space::Move> bibfs(const Space& space, const typename Space::State& start,
                                   const Options& options = {},
                                   std::type_identity_t<Observer<Space>>* observer = nullptr) {
  detail::Budget budget(options);
  detail::Search<Space> search(space, budget, observer);
  return search.run(start, [&] { return detail::meet_in_the_middle(search, start); });
}

}  // namespace puzzlesolve
