// What every algorithm does around its loop: the pre-check, counting, limits and the verdict.
#pragma once

#include "puzzlesolve/detail/budget.hpp"
#include "puzzlesolve/detail/space_parts.hpp"

namespace puzzlesolve::detail {

/// It says how far a plain search goes before a tuned one takes over. See plain_or_tuned.hpp.
struct PlainReach {
  std::uint64_t nodes = unlimited;
  std::uint64_t frontier = unlimited;
  std::uint64_t expanded_per_waiting =
      1;  ///< With more than this, a large frontier still counts as narrow.
};
struct Outgrown {};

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
    } else if (const Stop cause = until_stopped([&] { conclude(start, algorithm()); });
               cause != Stop::none) {
      give_up(result, cause);
    }
    show_step();
    result.statistics.seconds = clock.seconds();
    result.statistics.peak_bytes = budget.memory().peak();
    return std::move(result);
  }

  /// It is for searches that share one Budget side by side.
  void limit_nodes(std::uint64_t nodes) { node_limit_ = nodes; }

  void count_expanded() { ++result.statistics.expanded; }
  /// The nodes that are counted next are this one's children, and lie one below `depth`. An
  /// observer sees only a search that goes forwards.
  template <Way Heading = Way::forwards>
  void count_expanded(const State& state, Cost depth, Cost g, Cost h) {
    count_expanded();
    child_depth_ = static_cast<std::uint64_t>(depth) + 1;
    if (Heading == Way::forwards && observer != nullptr) [[unlikely]]
      begin_step(state, g, h);
  }

  /// It counts the nodes that wait now.
  void count_frontier(std::uint64_t nodes) {
    result.statistics.max_frontier = std::max(result.statistics.max_frontier, nodes);
    frontier_ = nodes;
  }
  void count_depth(std::uint64_t depth) {
    result.statistics.max_depth = std::max(result.statistics.max_depth, depth);
  }

  /// It throws `Stopped` at a limit.
  void count_generated() {
    std::uint64_t& generated = result.statistics.generated;
    if (generated == node_limit_) [[unlikely]]
      throw Stopped{Stop::nodes};
    if ((++generated & poll_mask_) == 0) [[unlikely]]
      poll();
  }
  template <Way Heading = Way::forwards>
  void count_generated(const State& parent, Cost g, Move move, Cost h) {
    count_generated();
    count_depth(child_depth_);
    if (Heading == Way::forwards && observer != nullptr) [[unlikely]]
      show_child(parent, g, move, h);
  }

  /// It counts a child of the last node on a depth-first search's path.
  template <class SearchPath>
  void count_generated_below(SearchPath& path, Move move, Cost h) {
    leave_if_outgrown();
    child_depth_ = path.depth() + 1;
    count_generated(path.state(), path.g(), move, h);
    count_frontier(child_depth_ + 1);
  }

  /// It counts a chain of nodes, each expanded to generate the next.
  void count_in_bulk(std::uint64_t nodes) {
    count_together(nodes, nodes);
    count_depth(result.statistics.generated);
    count_frontier(1);
    poll();
  }

  /// It counts all of them or, at the node limit, none.
  void count_together(std::uint64_t expanded, std::uint64_t generated) {
    if (generated > node_limit_ - result.statistics.generated) throw Stopped{Stop::nodes};
    result.statistics.generated += generated;
    result.statistics.expanded += expanded;
  }

  /// It throws `Stopped` at a limit, and otherwise reports progress. Any thread may call it.
  void poll() const {
    budget.check();
    budget.report({.bound = result.lower_bound, .nodes = result.statistics.generated});
  }

  /// A plain search calls this after each step. It throws `Outgrown` if a tuned search is to take
  /// over.
  void leave_if_outgrown() const {
    const Statistics& counts = result.statistics;
    const bool is_wide = counts.max_frontier > reach.frontier &&
                         counts.max_frontier > counts.expanded / reach.expanded_per_waiting;
    if (is_wide || counts.generated > reach.nodes) [[unlikely]]
      throw Outgrown();
  }

  void prove_at_least(Cost bound) { result.lower_bound = std::max(result.lower_bound, bound); }
  /// It is for searches that count moves, and so learn nothing of costs.
  void prove_moves_at_least([[maybe_unused]] Cost moves) {
    if constexpr (!HasCosts<Space>) prove_at_least(moves);
  }

  const Space& space;
  Budget& budget;
  Observer<Space>* const observer;
  Result<Move> result;
  PlainReach reach;
  bool is_tuned = false;

 private:
  [[nodiscard]] std::optional<std::string> precheck([[maybe_unused]] const State& start) const {
    if constexpr (HasPrecheck<Space>) {
      return space.why_unsolvable(start);
    } else {
      return std::nullopt;
    }
  }

  void show_step() {
    if (!step_) return;
    step_->frontier = frontier_;
    observer->expanded(*step_);
    step_.reset();
  }

  [[gnu::noinline]] void begin_step(const State& state, Cost g, Cost h) {
    show_step();
    step_ = Expansion<Space>{state, g, h};
  }

  [[gnu::noinline]] void show_child(const State& parent, Cost g, Move move, Cost h) {
    observer->generated(parent, g, move, h);
    if (step_) step_->children.push_back({move, h});
  }

  void conclude(const State& start, std::optional<std::vector<Move>> moves) {
    if (!moves) {
      conclude_unsolvable("every reachable state was searched");
      return;
    }
    result.status = Status::solved;
    result.moves = std::move(*moves);
    result.cost = path_cost(space, start, result.moves);
    // A bound above the cost came from a heuristic that overestimates, and proves nothing.
    if (result.lower_bound > result.cost)
      result.lower_bound = result.moves.empty() || HasCosts<Space> ? 0 : 1;
    result.optimal = result.lower_bound == result.cost;
  }

  void conclude_unsolvable(std::string&& reason) {
    result.status = Status::unsolvable;
    result.reason = std::move(reason);
  }

  std::uint64_t node_limit_;
  std::uint64_t poll_mask_;
  std::uint64_t child_depth_ = 0;
  std::uint64_t frontier_ = 0;
  std::optional<Expansion<Space>> step_;  ///< under way, if there is an observer
};

template <class Space>
using MaybeMoves = std::optional<std::vector<MoveOf<Space>>>;

/// It runs `algorithm(search)` under a caller's options.
template <StateSpace Space, class Algorithm>
Result<MoveOf<Space>> run_search(const Space& space, const StateOf<Space>& start,
                                 const Options& options, Observer<Space>* observer,
                                 Algorithm&& algorithm) {
  Budget budget(options);
  Search<Space> search(space, budget, observer);
  return search.run(start, [&] { return algorithm(search); });
}

}  // namespace puzzlesolve::detail
