// Fills pattern tables by breadth-first search from the goal, a whole block at a time.
#pragma once

#include "lloyd/tables/pattern_tables.hpp"
#include "puzzlesolve/detail/monitor.hpp"

namespace puzzlesolve::lloyd {

/// Borrows from `budget` twice the size of the largest pattern's entries. Throws at a limit.
void build_tables(PatternTables& tables, unsigned threads, detail::Monitor& monitor,
                  detail::MemoryBudget& budget);

}  // namespace puzzlesolve::lloyd
