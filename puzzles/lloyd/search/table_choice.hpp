// Gives a board its pattern tables. Layouts suit boards very unequally, and a shallow iteration of
// IDA* ranks them much as the deep ones would, so the choice costs nothing per node.
#pragma once

#include "model/context.hpp"
#include "puzzles/lloyd/heuristics/kinds.hpp"
#include "puzzles/lloyd/tables/pattern_estimate.hpp"

namespace puzzlesolve::lloyd {

inline Tier tier_of(const HeuristicKind* tables) {
  if (tables == &heuristics::varied_tables) return Tier::varied;
  return tables == &heuristics::large_tables ? Tier::large : Tier::small;
}

/// It tells whether there are tables for this board, of the kind that its metric and costs need.
bool has_tables(const Board& board);
/// It gives those that are kept in files.
std::vector<Partition> stored_partitions(const Board& board, Tier tier);

/// The choice is the same for a board on every run and processor. It throws at a limit.
PatternEstimate choose_tables(const Board& board, Tier tier, Context& context);

}  // namespace puzzlesolve::lloyd
