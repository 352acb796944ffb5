// The limits and the counts that the stages of one large solve share.
#pragma once

#include "support/budget.hpp"

namespace puzzlesolve::lloyd {

struct Effort {
  Budget& budget;
  std::uint64_t node_limit = budget.limits().nodes;
  Statistics counts = {};
  MemoryReservation routes{budget.memory()};

  [[nodiscard]] std::uint64_t nodes_left() const {
    return node_limit - std::min(node_limit, counts.generated);
  }

  /// Counts work that is about to be done. Throws if the node limit does not allow it.
  void claim(std::uint64_t nodes) {
    if (nodes > nodes_left()) throw Stopped{Stop::nodes};
    counts.generated += nodes;
    counts.expanded += nodes;
  }

  /// Counts a search that had no more than `nodes_left()`. Throws the limit that ended it, if any.
  template <class Move>
  void add(const Result<Move>& search) {
    counts.generated += search.statistics.generated;
    counts.expanded += search.statistics.expanded;
    if (search.stop != Stop::none && search.stop != Stop::dead_end) throw Stopped{search.stop};
  }

  /// Throws at the limits on time and memory.
  void check(std::size_t route_length) {
    // A move takes a byte or two in each of a few routes, and four in each of two solutions.
    constexpr std::size_t bytes_per_move = 14;
    routes.set(std::max(routes.bytes(), route_length * bytes_per_move));
    budget.check();
    budget.report({.activity = "solving in stages", .nodes = counts.generated});
  }
};

}  // namespace puzzlesolve::lloyd
