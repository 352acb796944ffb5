// Splits a command line into options and operands. Options may stand anywhere. A negative number is
// an operand, and so is all that follows `--`.
#pragma once

#include <string>
#include <vector>

#include "model/flag.hpp"

namespace puzzlesolve::cli {

struct Arguments {
  struct Option {
    std::string name;  ///< its flag's, whichever spelling was typed
    std::string value;
  };
  std::vector<Option> options;  ///< in their order, with any repeats
  std::vector<std::string> operands;
  bool wants_short_help = false;
};

/// It throws InputError.
Arguments split_arguments(const std::vector<std::string>& words, const std::vector<Flag>& flags);

}  // namespace puzzlesolve::cli
