// The text of --help.
#pragma once

#include <string>

#include "arguments/catalogue.hpp"

namespace puzzlesolve::cli {

std::string general_help();
std::string command_help(const CommandSpec& command);

/// "--h, --heuristic zero|hamming".
std::string option_heading(const OptionSpec& option);

}  // namespace puzzlesolve::cli
