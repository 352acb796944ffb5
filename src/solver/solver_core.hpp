// The one way in. The command and the public solvers all solve through this class, which owns the
// threads, the memory and the tables, and runs batches and checkpoints. Thread-safe.
#pragma once

#include "model/source.hpp"
#include "solver/cluster.hpp"
#include "solver/task.hpp"

namespace puzzlesolve {

class Checkpoint;

class SolverCore {
 public:
  /// With a `cluster`, its other processes help.
  explicit SolverCore(Resources::Settings settings, Cluster* cluster = nullptr);
  ~SolverCore();

  /// A checkpoint that cannot be used
  /// throws InputError or SystemError.
  Solution solve(const Puzzle& puzzle, const Request& request, Watch watch = {},
                 unsigned first_level = 0);

  /// As a part of larger work, whose budget it uses.
  Solution solve(const Puzzle& puzzle, const Request& request, Budget& budget,
                 unsigned first_level);

  /// Passes on each of `request.solutions`, or the one result that says why there is none.
  void list_solutions(const Puzzle& puzzle, Request request, Watch watch,
                      const std::function<void(Solution)>& visit);

  struct Listener {
    std::function<void(const Outcome&)> report;  ///< gets one outcome at a time, in input order
    std::function<void()> pause;                 ///< the next is not ready yet
  };
  /// Solves a stream of jobs on all cores. Memory does not grow with their number.
  void solve_all(PuzzleSource& source, const Request& request, const Listener& listener);

  /// For one puzzle, whose clock starts now.
  Budget budget_for(const Request& request, const Budget* whole = nullptr) {
    return Budget(
        {.limits = request.limits, .cancel = request.cancel, .on_progress = request.on_progress},
        &resources_.memory, whole);
  }
  Resources& resources() { return resources_; }

 private:
  class Batch;

  struct Place {
    Checkpoint* checkpoint = nullptr;
    std::uint64_t index = 0;  ///< in the input
    bool in_batch = false;
    bool remote = false;  ///< the calling thread stands for one of another process
  };
  Solution run(Task task, const Place& place);
  Solution run_alone(Task task);

  Resources resources_;
  std::unique_ptr<OtherRanks> ranks_;
};

}  // namespace puzzlesolve
