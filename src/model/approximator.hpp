// What a puzzle offers where a proof is out of reach. The driver in solver/approximation.cpp
// decides what runs when, and keeps the best solution.
#pragma once

#include <mutex>

#include "model/context.hpp"
#include "support/budget.hpp"

namespace puzzlesolve {

/// The steps of one large solve share these limits and counts.
struct NodeAllowance {
  Budget& budget;
  std::uint64_t node_limit = budget.limits().nodes;
  Statistics counts = {};
  MemoryReservation routes{budget.memory()};

  [[nodiscard]] std::uint64_t nodes_left() const {
    return node_limit - std::min(node_limit, counts.generated);
  }

  /// It counts work that is about to be done. It throws if the node limit does not allow it.
  void claim(std::uint64_t generated, std::uint64_t expanded) {
    if (generated > nodes_left()) throw Stopped{Stop::nodes};
    counts.generated += generated;
    counts.expanded += expanded;
  }
  void claim(std::uint64_t nodes) { claim(nodes, nodes); }

  /// It counts a search that had no more than `nodes_left()`. It throws the limit that ended it, if
  /// any.
  template <class Move>
  void add(const Result<Move>& search) {
    counts.generated += search.statistics.generated;
    counts.expanded += search.statistics.expanded;
    if (search.stop != Stop::none && search.stop != Stop::dead_end) throw Stopped{search.stop};
  }

  /// It runs `job(index, allowance)` on threads, each job with an equal part of the nodes, so that
  /// the threads change nothing but the time. It returns the limit that ended any.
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

  /// It throws at the limits on time and memory.
  void check(std::size_t route_length) {
    // A move takes a byte or two in each of a few routes, and four in each of two solutions.
    constexpr std::uint64_t bytes_per_move = 14;
    routes.set(std::max(routes.bytes(), route_length * bytes_per_move));
    budget.check();
    budget.report({.activity = "solving in stages", .nodes = counts.generated});
  }
};

struct BestSoFar {
  NodeAllowance allowance;
  Cost lower_bound = 0;
  std::vector<MoveCode> moves = {};
  Cost cost = std::numeric_limits<Cost>::max();
  std::string_view algorithm = "staged";  ///< It may also be "beam" or "given".
  unsigned threads = 1;

  /// It keeps the solution, and returns true, if it is cheaper than all before it.
  bool offer(std::vector<MoveCode> offered, Cost its_cost, std::string_view found_by) {
    if (its_cost >= cost) return false;
    moves = std::move(offered);
    cost = its_cost;
    algorithm = found_by;
    return true;
  }
  [[nodiscard]] bool has_solution() const { return cost < std::numeric_limits<Cost>::max(); }
  [[nodiscard]] bool may_improve() const { return cost > lower_bound; }
};

/// Each step offers what it finds to a BestSoFar, and throws at a limit. Its effort is counted in
/// nodes, so the result is the same on every run and with any number of threads.
class Approximator {
 public:
  virtual ~Approximator() = default;

  /// It tells whether `find_any` is a construction, which is worth waiting for past a deadline.
  [[nodiscard]] virtual bool cannot_fail() const { return true; }
  /// This comes first. Unless it cannot fail, it may return with no solution.
  virtual void find_any() = 0;
  /// It takes on a solution from elsewhere.
  virtual void adopt(const std::vector<MoveCode>& moves) = 0;

  /// Without options the beam runs in rounds from 0 on, for as long as this gives a width.
  [[nodiscard]] virtual std::optional<std::size_t> usual_width(std::size_t round) const = 0;
  /// It returns whether a wider beam could do better.
  virtual bool try_beam(std::size_t width) = 0;
  /// It solves stretches of the best solution anew, each by a beam. It returns false if it cannot.
  virtual bool try_stretches(std::size_t length, std::size_t width) = 0;
  /// It looks for a solution this short, with a small part of the effort that a proof would take.
  virtual void try_for(Cost /*length*/) {}
};

}  // namespace puzzlesolve
