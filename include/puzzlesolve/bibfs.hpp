// Bidirectional breadth-first search: two frontiers that meet halfway, for about the square root of
// one search's work. An observer sees the forward search only.
#pragma once

#include "puzzlesolve/detail/storage/bfs_frontier.hpp"

namespace puzzlesolve {
namespace detail {

/// Expands one layer of `own`, and stops at the first state that `other` has reached.
template <bool Forwards, Bidirectional Space>
std::optional<Key> expand_layer(Search<Space>& search, StateKeys<Space>& keys,
                                BfsFrontier<Space>& own, BfsFrontier<Space>& other) {
  const Space& space = search.space;
  const ClosedList<Space>& far_side = other.reached();
  own.count_beside(other.size());
  std::optional<Key> middle;
  StateOf<Space> child{};
  for (std::size_t left = own.layer().size(); left > 0 && !middle; --left) {
    const auto node = own.pop();
    Forwards ? search.count_expanded(node.state, node.depth, node.depth, 0)
             : search.count_expanded();
    const auto reach = [&](const StateOf<Space>& state, auto move) {
      const Key key = keys.key(state);
      if (middle || node.came_from(key)) return;
      Forwards ? search.count_generated(node.state, node.depth, move, 0) : search.count_generated();
      search.count_depth(static_cast<std::uint64_t>(node.depth) + 1);
      own.push(key, node);
      if (far_side.depth(key)) middle = key;
    };
    if constexpr (Forwards) {
      for (const auto move : space.moves(node.state)) {
        apply_into(space, node.state, move, child);
        reach(child, move);
      }
    } else {
      for_each_predecessor(space, node.state, reach);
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
    search.prove_moves_at_least(forward.depth() + backward.depth() + 1);
    const std::optional<Key> middle = forward.layer().size() <= backward.layer().size()
                                          ? expand_layer<true>(search, keys, forward, backward)
                                          : expand_layer<false>(search, keys, backward, forward);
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
