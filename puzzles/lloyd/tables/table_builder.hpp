// Fills pattern tables by breadth-first search from the goal, a whole block at a time.
#pragma once

#include "puzzles/lloyd/tables/pattern_tables.hpp"
#include "support/budget.hpp"

namespace puzzlesolve::lloyd {

/// Borrows from `budget` twice the size of the largest pattern's entries. Throws at a limit.
void build_tables(PatternTables& tables, unsigned threads, Budget& budget, MemoryAccount& memory);

}  // namespace puzzlesolve::lloyd
