// The limits and the counts that the stages of one large solve share.
#pragma once

#include <mutex>

#include "support/budget.hpp"

namespace puzzlesolve::lloyd {

struct NodeAllowance {
  Budget& budget;
  std::uint64_t node_limit = budget.limits().nodes;
  Statistics counts = {};
  MemoryReservation routes{budget.memory()};

  [[nodiscard]] std::uint64_t nodes_left() const {
    return node_limit - std::min(node_limit, counts.generated);
  }

  /// Counts work that is about to be done. Throws if the node limit does not allow it.
  void claim(std::uint64_t generated, std::uint64_t expanded) {
    if (generated > nodes_left()) throw Stopped{Stop::nodes};
    counts.generated += generated;
    counts.expanded += expanded;
  }
  void claim(std::uint64_t nodes) { claim(nodes, nodes); }

  /// Counts a search that had no more than `nodes_left()`. Throws the limit that ended it, if any.
  template <class Move>
  void add(const Result<Move>& search) {
    counts.generated += search.statistics.generated;
    counts.expanded += search.statistics.expanded;
    if (search.stop != Stop::none && search.stop != Stop::dead_end) throw Stopped{search.stop};
  }

  /// Runs `job(index, allowance)` on threads, each job with an equal part of the nodes, so that the
  /// threads change nothing but the time. Returns the limit that ended any.
  template <class Job>
  Stop share(std::size_t jobs, unsigned threads, Job&& job) {
    const std::uint64_t each = nodes_left() / std::max<std::size_t>(jobs, 1);
    std::mutex mutex;
    Stop worst = Stop::none;
    parallel_for(jobs, threads, [&](std::size_t index) {
      NodeAllowance part{budget, each};
      Stop stop = budget.due();
      if (stop == Stop::none) stop = until_stopped([&] { job(index, part); });
      const std::lock_guard lock(mutex);
      counts.generated += part.counts.generated;
      counts.expanded += part.counts.expanded;
      worst = std::max(worst, stop);
    });
    return worst;
  }

  /// Throws at the limits on time and memory.
  void check(std::size_t route_length) {
    // A move takes a byte or two in each of a few routes, and four in each of two solutions.
    constexpr std::uint64_t bytes_per_move = 14;
    routes.set(std::max(routes.bytes(), route_length * bytes_per_move));
    budget.check();
    budget.report({.activity = "solving in stages", .nodes = counts.generated});
  }
};

}  // namespace puzzlesolve::lloyd
