// How a run ends, and the two kinds of failure that are not bugs. Each message names the place and
// the cause.
#pragma once

#include <stdexcept>

namespace puzzlesolve {

namespace exit_code {
inline constexpr int solved = 0;
inline constexpr int unsolvable = 1;
inline constexpr int bad_input = 2;
inline constexpr int limit = 3;
inline constexpr int system_failure = 4;
inline constexpr int interrupted = 130;
}  // namespace exit_code

/// The user's arguments or files are wrong.
class InputError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// The system failed, as when a disk is full.
class SystemError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace puzzlesolve
