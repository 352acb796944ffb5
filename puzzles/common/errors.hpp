// The two kinds of failure that are not bugs. Each message names the place and the cause.
#pragma once

#include <stdexcept>

namespace puzzlesolve {

/// The user's arguments or files are wrong.
class InputError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// The system failed: a full disk, say.
class SystemError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace puzzlesolve
