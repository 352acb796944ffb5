// Keeps a slip such as `lloyd a.txt b.txt` from destroying a puzzle.
#pragma once

#include "cli/invocation.hpp"

namespace puzzlesolve::cli {

/// Throws InputError if two of the files to be written are one or, unless --force is given, if one
/// is an input, or holds anything but a result of ours.
void guard_outputs(const Invocation& invocation);

}  // namespace puzzlesolve::cli
