// The pattern databases that are worth trying for a rule file.
#pragma once

#include "puzzles/rules/patterns/pattern_kinds.hpp"
#include "puzzles/rules/rule_book.hpp"
#include "tables/pattern_set.hpp"

namespace puzzlesolve::rules {

/// It gives the schemes among which a tier's databases are chosen. It throws at a limit.
PatternCandidates pattern_candidates(const RuleBook& book, const Values& start, Meter& meter);

/// Starts share their databases, unless they differ in the values that an open goal can be filled
/// with, or in whether the promises are sure to hold. The book and the kind must outlive the order.
PatternOrder pattern_order(const RuleBook& book, const Values& start, const PatternKind& kind,
                           const Budget& budget);

}  // namespace puzzlesolve::rules
