// Iterative deepening: depth-first searches to depth 1, 2, 3 and so on. The fewest moves, in little
// memory.
#pragma once

#include <puzzlesolve/detail/search.hpp>
#include <puzzlesolve/detail/storage/search_path.hpp>

namespace puzzlesolve {
namespace detail {

enum class Probe : std::uint8_t { goal, cutoff, failure };

/// This is depth-limited search. The path is a stack, so depth costs no recursion; it is left at
/// the goal.
template <StateSpace Space, class SearchStack>
Probe depth_limited(Search<Space>& search, SearchStack& path, std::size_t limit) {
  Probe outcome = Probe::failure;
  for (;; path.pop()) {
    while (const auto child = path.next_child()) {
      search.count_generated_below(path, child->move, 0);
      path.push(*child);
      if (search.space.is_goal(path.state())) return Probe::goal;
      if (path.depth() == limit) {
        outcome = Probe::cutoff;
        path.pop();
      } else {
        search.count_expanded();
        path.expand(*child);
      }
    }
    if (path.depth() == 0) return outcome;
  }
}

template <StateSpace Space, class Filter>
MaybeMoves<Space> deepen(Search<Space>& search, const IdaTree<Space, ZeroHeuristic, Filter>& tree) {
  if (tree.space.is_goal(tree.start)) return std::vector<MoveOf<Space>>();
  SearchPath path(tree, search.budget);
  for (std::size_t limit = 1;; ++limit) {
    search.prove_moves_at_least(static_cast<Cost>(limit));
    search.count_expanded();
    path.begin_at_start(static_cast<Cost>(limit));
    const Probe outcome = depth_limited(search, path, limit);
    if (outcome == Probe::goal) return tree.moves_along(path.indexes());
    if (outcome == Probe::failure) return std::nullopt;
  }
}

}  // namespace detail

/// It finds a solution of the fewest moves. `options.prune` says what it skips.
template <StateSpace Space>
Result<typename Space::Move> ids(const Space& space, const typename Space::State& start,
                                 const Options& options = {},
                                 std::type_identity_t<Observer<Space>>* observer = nullptr) {
  const ZeroHeuristic zero;
  const detail::IdaTree<Space, ZeroHeuristic> tree{
      .space = space,
      .start = start,
      .heuristic = zero,
      .weighting = detail::Weighting(),
      .remembers_states = options.prune == Prune::duplicates,
      .observer = observer,
      .counts_moves = true};
  return detail::run_search(space, start, options, observer,
                            [&](auto& search) { return detail::deepen(search, tree); });
}

}  // namespace puzzlesolve
