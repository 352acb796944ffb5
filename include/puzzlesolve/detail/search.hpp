// What every algorithm does around its loop: the pre-check, counting, limits and the verdict.
#pragma once

#include "puzzlesolve/detail/budget.hpp"
#include "puzzlesolve/detail/space_parts.hpp"

namespace puzzlesolve::detail {

template <StateSpace Space>
class Search {
 public:
  using State = StateOf<Space>;
  using Move = MoveOf<Space>;

  Search(const Space& searched, Budget& limits, Observer<Space>* watcher = nullptr)
      : space(searched),
        budget(limits),
        observer(watcher),
        node_limit_(limits.limits().nodes),
        poll_mask_(poll_mask(searched)) {}

  /// `algorithm()` returns the moves to a goal, or nothing once it has tried every state.
  template <class Algorithm>
  Result<Move> run(const State& start, Algorithm&& algorithm) {
    const Stopwatch clock;
    if (auto reason = precheck(start)) {
      conclude_unsolvable(std::move(*reason));
    } else if (const Stop cause = until_stopped([&] { conclude(algorithm()); });
               cause != Stop::none) {
      give_up(result, cause);
    }
    result.statistics.seconds = clock.seconds();
    result.statistics.peak_bytes = budget.memory().peak();
    return std::move(result);
  }

  /// For searches that share one Budget side by side.
  void limit_nodes(std::uint64_t nodes) { node_limit_ = nodes; }

  void count_expanded() { ++result.statistics.expanded; }

  /// Throws `Stopped` at a limit.
  void count_generated() {
    std::uint64_t& generated = result.statistics.generated;
    if (generated == node_limit_) [[unlikely]]
      throw Stopped{Stop::nodes};
    if ((++generated & poll_mask_) == 0) [[unlikely]]
      poll();
  }
  void count_generated(const State& parent, Cost g, Move move, Cost h) {
    count_generated();
    if (observer != nullptr) [[unlikely]]
      observer->generated(parent, g, move, h);
  }

  /// A chain of nodes, each expanded to generate the next.
  void count_in_bulk(std::uint64_t nodes) {
    if (nodes > node_limit_ - result.statistics.generated) throw Stopped{Stop::nodes};
    result.statistics.generated += nodes;
    result.statistics.expanded += nodes;
    poll();
  }

  void prove_at_least(Cost bound) { result.lower_bound = std::max(result.lower_bound, bound); }

  const Space& space;
  Budget& budget;
  Observer<Space>* const observer;
  Result<Move> result;

 private:
  [[nodiscard]] std::optional<std::string> precheck([[maybe_unused]] const State& start) const {
    if constexpr (HasPrecheck<Space>) {
      return space.why_unsolvable(start);
    } else {
      return std::nullopt;
    }
  }

  void poll() {
    budget.check();
    budget.report({.bound = result.lower_bound, .nodes = result.statistics.generated});
  }

  void conclude(std::optional<std::vector<Move>> moves) {
    if (!moves) {
      conclude_unsolvable("every reachable state was searched");
      return;
    }
    result.status = Status::solved;
    result.moves = std::move(*moves);
    // A bound above the length came from a heuristic that overestimates, and proves nothing.
    if (result.lower_bound > result.length()) result.lower_bound = result.moves.empty() ? 0 : 1;
    result.optimal = result.lower_bound == result.length();
  }

  void conclude_unsolvable(std::string&& reason) {
    result.status = Status::unsolvable;
    result.reason = std::move(reason);
  }

  std::uint64_t node_limit_;
  std::uint64_t poll_mask_;
};

template <class Space>
using MaybeMoves = std::optional<std::vector<MoveOf<Space>>>;

}  // namespace puzzlesolve::detail
