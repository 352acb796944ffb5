// Keeps a slip such as `lloyd a.txt b.txt` from destroying a board.
#pragma once

#include "arguments/arguments.hpp"

namespace puzzlesolve::cli {

/// Throws InputError if two of the files to be written are one.
void guard_against_clashes(const std::vector<std::optional<std::string>>& paths);

/// Throws InputError, unless --force is given, if `path` is an input or holds a board.
void guard_against_overwriting(const std::string& path, const Arguments& arguments);

}  // namespace puzzlesolve::cli
