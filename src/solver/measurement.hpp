// Times a method on a puzzle.
#pragma once

#include "solver/solver_core.hpp"

namespace puzzlesolve {

struct Measurement {
  Solution solution;  ///< with the median time, and the first run's set-up time
  double spread = 0;  ///< half the interquartile range of the times, in seconds
  std::size_t runs = 1;
};

/// Without a `repeat`, it runs until the runs together have taken `enough` seconds.
Measurement measure(SolverCore& solver, const Puzzle& puzzle, const Request& request,
                    std::optional<std::uint64_t> repeat, double enough);

}  // namespace puzzlesolve
