// How `auto` proves a solution shortest on a board with one blank: IDA* with a cheap heuristic
// first, and with the next stronger one once the search has cost about what that one's tables do.
// So an easy board never waits for tables, and a hard one wastes at most about half its time.
//
// Costs are fixed estimates, not measurements, so the node counts are the same on every run. IDA*
// returns the first shortest solution under any heuristic, so the moves are the same on any rung.
#pragma once

#include "lloyd/solving/engines.hpp"

namespace puzzlesolve::lloyd {

/// The named method that runs on a rung.
Method rung_method(const Board& board, const Method& automatic, unsigned rung);

/// Starts at `context.from`. With `brief`, ends at a node limit of its own, and builds no tables
/// that take long.
Solution climb_ladder(const Board& board, const Method& automatic, bool brief, TableStore& store,
                      Context& context);

}  // namespace puzzlesolve::lloyd
