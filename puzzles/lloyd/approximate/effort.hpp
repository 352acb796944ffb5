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

  /// Counts work that has been done, and throws at a limit.
  void spend(std::uint64_t generated, std::uint64_t expanded, std::size_t route_length) {
    counts.generated += generated;
    counts.expanded += expanded;
    if (counts.generated > node_limit) throw Stopped{Stop::nodes};
    // A move takes a byte in each of a few routes, and four in the solution.
    constexpr std::size_t bytes_per_move = 8;
    routes.set(std::max(routes.bytes(), route_length * bytes_per_move));
    budget.check();
    budget.report({.activity = "solving in stages", .nodes = counts.generated});
  }
};

}  // namespace puzzlesolve::lloyd
