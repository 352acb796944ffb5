// Both ends of the requests that go to other processes: search this subtree, or solve this puzzle.
// Every process has the same command line, and so the same Request.
#pragma once

#include "model/source.hpp"
#include "solver/cluster.hpp"
#include "solver/task.hpp"

namespace puzzlesolve {

/// This is the leader's end.
class OtherRanks {
 public:
  explicit OtherRanks(Cluster& cluster)
      : cluster_(cluster), idle_slots_(static_cast<int>(slots_per_thread * threads())) {}

  [[nodiscard]] unsigned threads() const { return cluster_.remote_threads(); }

  /// It lets an IDA* search hand subtrees to the ranks that are idle, whose nodes it adds to
  /// `nodes`.
  void lend(const Puzzle& puzzle, const Method& method, detail::IdaSetup& setup,
            std::atomic<std::uint64_t>& nodes);

  /// It has a rank run the task. A long search comes back, and is then led from the calling thread,
  /// so that every rank can join it.
  Solution solve(Task& task);

 private:
  /// Each remote thread has more subtrees waiting, so that it never waits for a message.
  static constexpr unsigned slots_per_thread = 4;

  Cluster& cluster_;
  std::atomic<int> idle_slots_;
};

/// This is the others' end, which answers requests until the leader is done.
void serve_leader(Cluster& cluster, const PuzzleKind& kind, const PuzzleSource& source,
                  Request request, Resources& resources);

}  // namespace puzzlesolve
