// Solves a solvable board by a named method, or decides for `auto` how to.
#pragma once

#include "lloyd/solving/engines.hpp"

namespace puzzlesolve::lloyd {

Solution solve_board(const Board& board, const Method& method, TableStore& store, Context& context);

/// The named method behind an IDA* search that `solve_board` runs on a rung.
Method method_on_rung(const Board& board, const Method& method, unsigned rung);

}  // namespace puzzlesolve::lloyd
