// All that a caller asks of a solve, as plain data.
#pragma once

#include <string>
#include <vector>

#include "model/method.hpp"

namespace puzzlesolve {

struct Request {
  Method method = {};
  bool must_prove = false;
  double improve_seconds = 0;
  bool wants_estimates = false;

  Limits limits = {};  ///< for each puzzle
  /// What the caller will need, within the time limit, to pass on one move of a solution.
  double seconds_per_move = 0;
  const std::atomic<bool>* cancel = nullptr;
  std::function<void(const Progress&)> on_progress = nullptr;

  std::optional<std::string> checkpoint = std::nullopt;  ///< the file's path
  double checkpoint_seconds = 30;
};

/// Throws InputError for what cannot work, and returns a note for each part that has no effect.
std::vector<std::string> validate(const Request& request);

}  // namespace puzzlesolve
