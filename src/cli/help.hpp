// The text of -h, which fits a screen, and of --help, which is `full`.
#pragma once

#include "cli/commands/commands.hpp"

namespace puzzlesolve::cli {

inline constexpr std::string_view tagline =
    "shortest solutions to sliding tiles, Klotski and other puzzles";

inline constexpr std::array exit_codes = std::to_array<std::pair<int, std::string_view>>({
    {0, "solved"},
    {1, "proved to have no solution"},
    {2, "bad usage or input"},
    {3, "gave up at a limit"},
    {4, "the system failed"},
    {130, "interrupted"},
});

std::string general_help(bool full);
std::string command_help(const Command& command, bool full);

/// It gives "--h, --heuristic zero|hamming".
std::string flag_heading(const Flag& flag);
std::string flag_description(const Flag& flag);

}  // namespace puzzlesolve::cli
