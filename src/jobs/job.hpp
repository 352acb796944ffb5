// One puzzle to work on, and where such jobs come from.
#pragma once

#include "common/puzzle.hpp"
#include "io/signals.hpp"

namespace puzzlesolve::cli {

struct Job {
  std::string id;
  std::unique_ptr<Puzzle> puzzle = nullptr;  ///< null if the input was bad
  std::string error = {};
  std::vector<std::string> notes = {};
  std::string hint = {};  ///< to add if it proves unsolvable
};

/// Reading input is sequential, but making sense of it need not be.
using PendingJob = std::function<Job()>;

class JobSource {
 public:
  virtual ~JobSource() = default;
  /// Null at the end. Waits for input if need be.
  virtual PendingJob next() = 0;
};

/// A job and what came of it.
struct Outcome {
  Job job;
  Solution solution = {};

  [[nodiscard]] bool solved() const { return job.puzzle && solution.solved(); }
  [[nodiscard]] bool interrupted() const { return solution.stop == Stop::cancelled; }

  [[nodiscard]] int exit_code() const {
    if (!job.puzzle) return exit_code::bad_input;
    if (interrupted()) return exit_code::interrupted;
    if (solution.status == Status::limit) return exit_code::limit;
    return solution.solved() ? exit_code::solved : exit_code::unsolvable;
  }
};

}  // namespace puzzlesolve::cli
