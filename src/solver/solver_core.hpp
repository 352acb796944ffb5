// The one solver. The command and every library call this class, which owns the threads, the memory
// and the tables. Thread-safe.
#pragma once

#include "model/source.hpp"
#include "puzzlesolve/solver.hpp"
#include "solver/cluster.hpp"
#include "solver/starting_levels.hpp"
#include "solver/task.hpp"

namespace puzzlesolve {

class Checkpoint;

/// This is one method's run on one puzzle.
struct Measurement {
  Solution solution;  ///< with the median time, and the first run's set-up time
  double spread = 0;  ///< half the interquartile range of the times, in seconds
  std::size_t runs = 1;
  std::optional<Cost> start_estimate = std::nullopt;
};

/// This is how often a comparison runs each method.
struct Repetition {
  std::optional<std::uint64_t> runs = std::nullopt;
  double enough_seconds = 0.04;  ///< of all runs together, if their number is not given
};

inline constexpr Repetition repetition_in_batch{.enough_seconds = 0.002};

struct GenerateRequest {
  std::uint64_t count = 1;  ///< for each distance
  std::optional<std::uint64_t> seed;
  std::vector<std::pair<Cost, Cost>> distances;  ///< ranges, with both ends; none for any distance
  bool distinct = false;
  bool unsolvable = false;
  bool as_scrambles = false;
  Notation notation = Notation::blank;
};

class SolverCore {
 public:
  /// With a `cluster`, its other processes help.
  explicit SolverCore(Resources::Settings settings, Cluster* cluster = nullptr);
  ~SolverCore();

  /// A checkpoint that cannot be used throws InputError or SystemError.
  Solution solve(const Puzzle& puzzle, const Request& request, Watch watch = {},
                 unsigned first_level = 0);
  /// It does the same for one of a series of puzzles, which together repay tables as a batch does.
  Solution solve_next(const Puzzle& puzzle, const Request& request);
  /// It solves as a part of larger work, whose budget it uses.
  Solution solve(const Puzzle& puzzle, const Request& request, Budget& budget,
                 unsigned first_level);

  /// It passes on each of `request.solutions`, or the one result that says why there is none.
  void list_solutions(const Puzzle& puzzle, Request request, Watch watch,
                      const std::function<void(Solution)>& visit);

  struct Listener {
    std::function<void(const Outcome&)> report;  ///< gets one outcome at a time, in input order
    std::function<void()> pause;                 ///< the next is not ready yet
  };
  /// It solves a stream of jobs on all cores. Memory does not grow with their number.
  void solve_all(PuzzleSource& source, const Request& request, const Listener& listener);

  /// It times each method. `announce` hears of each before it runs.
  std::vector<Measurement> compare(const Puzzle& puzzle, Request request,
                                   const std::vector<Method>& methods, Repetition repetition,
                                   const std::function<void(const Method&)>& announce = nullptr);
  /// It counts the states at each distance from the start, and keeps `samples` of the farthest.
  DistanceCounts<SceneValues> explore(const Puzzle& puzzle, const Request& request,
                                      std::size_t samples, const SceneVisitor& visit = nullptr);
  /// It passes on the start, or the scramble, of each random puzzle. It throws InputError,
  /// OutOfReach or `Stopped`.
  void generate(PuzzleSource& source, const std::vector<std::string>& operands,
                const GenerateRequest& wanted, const Request& request,
                const std::function<void(const std::string&)>& visit);

  /// It is for one puzzle, whose clock starts now.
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
  StartingLevels levels_;
  std::unique_ptr<OtherRanks> ranks_;
};

}  // namespace puzzlesolve
