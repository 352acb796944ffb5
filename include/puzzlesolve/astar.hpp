// A*, weighted A* and greedy best-first search: one loop, with different priorities.
//
// A node's state is made, and dropped if it is a duplicate, only when it comes off the open list.
// That costs one table probe a node, and lets a batch of probes be prefetched together.
#pragma once

#include "puzzlesolve/detail/bucket_queue.hpp"
#include "puzzlesolve/detail/reached.hpp"
#include "puzzlesolve/detail/search_run.hpp"
#include "puzzlesolve/detail/tamed_heuristic.hpp"

namespace puzzlesolve {
namespace detail {

template <StateSpace Space, Heuristic<Space> H>
class BestFirst {
 public:
  using State = StateOf<Space>;
  using Move = MoveOf<Space>;

  BestFirst(SearchRun<Space>& run, const H& heuristic, Weighting weighting)
      : run_(run),
        heuristic_(heuristic),
        weighting_(weighting),
        // Greedy search promises no length, so a shorter way to a closed state is of no use to it.
        reopens_(weighting.f(1, 0) != 0),
        keys_(run.space, run.monitor),
        closed_(run.space, keys_, run.monitor),
        open_(run.monitor.memory()) {}

  MaybeMoves<Space> search(const State& start) {
    const Key root = keys_.key(start);
    const Node first{{root, root}, 0, heuristic_(start), std::nullopt};
    if (run_.space.is_goal(start)) return std::vector<Move>();
    run_.prove_at_least(std::max<Cost>(cost_of(heuristic_, first.estimate), 1));
    closed_.record(first.arrival, 0);
    expand(first, start);

    while (!open_.empty()) {
      run_.prove_at_least(weighting_.lower_bound(open_.best().f));
      for (const Node& node : pop_batch()) {
        if (!closed_.record(node.arrival, node.g, reopens_)) continue;
        const State state = keys_.state(node.arrival.key);
        if (run_.space.is_goal(state)) return closed_.moves_to(node.arrival.key);
        expand(node, state);
      }
    }
    return std::nullopt;
  }

 private:
  /// While the table fits in the cache, nodes go one at a time, in exactly the textbook's order.
  static constexpr std::size_t batching_starts = 50'000;

  struct Node {
    Arrival arrival;
    Cost g;
    Cost estimate;
    std::optional<Move> back;  ///< to the parent, where the space can tell
  };

  [[nodiscard]] Priority priority(Cost g, Cost estimate) const {
    const Cost h = cost_of(heuristic_, estimate);
    return {weighting_.f(g, h), h, g, estimate};
  }

  /// Some of the nodes with the lowest f. Any order among those is a correct A*.
  std::span<const Node> pop_batch() {
    const std::size_t wanted = closed_.size() < batching_starts ? 1 : batch_.size();
    const Cost f = open_.best().f;
    std::size_t count = 0;
    for (; count < wanted && !open_.empty() && open_.best().f == f; ++count) {
      Node& node = batch_[count];
      node.g = open_.best().g;
      node.estimate = open_.best().estimate;
      make_child(open_.pop(), node);
    }
    // In a loop of their own, more of the prefetches are under way at once.
    const std::span<const Node> batch(batch_.data(), count);
    for (const Node& node : batch) closed_.prefetch(node.arrival.key);
    return batch;
  }

  void make_child(OpenNode open, Node& node) {
    State state = keys_.state(open.parent);
    const Move move = run_.space.moves(state)[open.move_index];
    if constexpr (Reversible<Space>) node.back = run_.space.inverse(state, move);
    step(run_.space, state, move);
    node.arrival = {keys_.key(state), open.parent};
  }

  /// A test for the moves from the node to its parent.
  auto test_for_way_back(const Node& node, const State& state) {
    if constexpr (Reversible<Space>) {
      return [&node](Move move) { return move == node.back; };
    } else {
      return [this, &state, parent = keys_.state(node.arrival.parent)](Move move) {
        return run_.space.apply(state, move) == parent;
      };
    }
  }

  void expand(const Node& node, const State& state) {
    run_.count_expanded();
    const auto leads_back = test_for_way_back(node, state);
    const auto& moves = run_.space.moves(state);
    for (std::size_t index = 0; index < std::size(moves); ++index) {
      const Move move = moves[index];
      if (leads_back(move)) continue;
      const Priority next =
          priority(node.g + 1, estimate_after(run_.space, heuristic_, state, move, node.estimate));
      run_.count_generated(state, node.g, move, next.h);
      open_.push(next, {node.arrival.key, index});
    }
  }

  SearchRun<Space>& run_;
  const H& heuristic_;
  Weighting weighting_;
  bool reopens_;
  StateKeys<Space> keys_;
  Reached<Space> closed_;
  BucketQueue open_;
  std::array<Node, 2 * probe_batch> batch_{};
};

template <StateSpace Space, Heuristic<Space> H>
Result<MoveOf<Space>> best_first(SearchRun<Space>& run, const StateOf<Space>& start,
                                 const H& heuristic, Weighting weighting) {
  return run.conduct(start,
                     [&] { return BestFirst<Space, H>(run, heuristic, weighting).search(start); });
}

}  // namespace detail

/// A shortest solution, or with `options.weight` one at most that many times as long. The
/// heuristic must not overestimate; it need not be consistent.
template <StateSpace Space, Heuristic<Space> H>
Result<typename Space::Move> astar(const Space& space, const typename Space::State& start,
                                   const H& heuristic, const Options& options = {},
                                   std::type_identity_t<Observer<Space>>* observer = nullptr) {
  detail::Monitor monitor(options);
  detail::SearchRun<Space> run(space, monitor, observer);
  return detail::best_first(run, start, detail::TamedHeuristic<H>(heuristic, detail::distances),
                            detail::Weighting(options.weight));
}

/// Follows the heuristic alone: quick, with no promise about the length. `optimal` and
/// `lower_bound` in the result hold if the heuristic does not overestimate.
template <StateSpace Space, Heuristic<Space> H>
Result<typename Space::Move> greedy(const Space& space, const typename Space::State& start,
                                    const H& heuristic, const Options& options = {},
                                    std::type_identity_t<Observer<Space>>* observer = nullptr) {
  detail::Monitor monitor(options);
  detail::SearchRun<Space> run(space, monitor, observer);
  return detail::best_first(run, start, detail::TamedHeuristic<H>(heuristic, detail::scores),
                            detail::Weighting::greedy());
}

}  // namespace puzzlesolve
