// All that a caller asks of a solve, as plain data.
#pragma once

#include <string>
#include <vector>

#include "model/method.hpp"
#include "model/solution.hpp"

namespace puzzlesolve {

struct Request {
  Method method = {};
  bool must_prove = false;
  double improve_seconds = 0;
  /// This is a deadline. The answer is the best solution by then, or the first even if that is
  /// later.
  std::optional<double> within_seconds = std::nullopt;
  /// These are moves that solve the puzzle. The answer never costs more.
  std::optional<std::vector<MoveCode>> known_solution = std::nullopt;
  /// `SolverCore::list_solutions` passes on at most so many.
  std::optional<std::uint64_t> solutions = std::nullopt;
  bool wants_estimates = false;
  std::optional<VectorUnit> widest_kernel = std::nullopt;

  Limits limits = {};  ///< for each puzzle
  /// This is what the caller will need, within the time limit, to pass on one move of a solution.
  double seconds_per_move = 0;
  const std::atomic<bool>* cancel = nullptr;
  std::function<void(const Progress&)> on_progress = nullptr;

  std::optional<std::string> checkpoint = std::nullopt;  ///< the file's path
  double checkpoint_seconds = 30;
};

/// It gives what a solution still needs once it is found: its replay, its estimates, and the
/// caller's time.
inline double seconds_to_finish(const Request& request, Cost moves) {
  return static_cast<double>(moves) *
         ((request.wants_estimates ? 50e-9 : 12e-9) + request.seconds_per_move);
}

/// It throws InputError for what cannot work, and returns a note for each part that has no effect.
std::vector<std::string> validate(const Request& request, bool has_costs);

}  // namespace puzzlesolve
