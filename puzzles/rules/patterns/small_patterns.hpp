// Many small pattern databases that overlap. Their sum overestimates, so it can only guide.
#pragma once

#include "puzzles/rules/rule_book.hpp"
#include "tables/pattern_database.hpp"

namespace puzzlesolve::rules {

/// Each keeps a few items that the same rules touch. There are none if not even two items fit in
/// one. It throws at a limit.
std::vector<PatternDatabase> small_patterns(const RuleBook& book, const Values& start,
                                            unsigned threads, Budget& budget);

}  // namespace puzzlesolve::rules
