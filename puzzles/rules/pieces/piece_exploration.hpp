// Counts the states at each distance in one dense table, where all of the pieces fit in it.
#pragma once

#include "model/context.hpp"
#include "puzzles/rules/rule_book.hpp"
#include "puzzlesolve/detail/distance_counts.hpp"

namespace puzzlesolve::rules {

/// Without a start it counts backwards from the goal. It gives nothing if the rules, the memory or
/// the distances do not suit a table. It throws at a limit only before it begins.
std::optional<detail::DistanceCounts<Values>> explore_in_table(const RuleBook& book,
                                                               const std::optional<Values>& start,
                                                               std::size_t samples,
                                                               Context& context);

}  // namespace puzzlesolve::rules
