// The options that several commands share, as typed values. These throw InputError.
#pragma once

#include "arguments/arguments.hpp"
#include "common/puzzle.hpp"
#include "lloyd/rules/board.hpp"

namespace puzzlesolve::cli {

/// Everything but the algorithm and the heuristic, of which `compare` takes lists.
Method read_tuning(const Arguments& arguments);
Method read_method(const Arguments& arguments);
/// Refuses a heuristic that the puzzle does not have.
void check_heuristic(const Arguments& arguments, const Method& method);

/// The method in words, for a checkpoint to recognise it by.
std::string describe(const Method& method);

Notation read_notation(const Arguments& arguments);

/// "4x3", within the limit on cells.
lloyd::Shape read_shape(std::string_view text, std::string_view what);

}  // namespace puzzlesolve::cli
