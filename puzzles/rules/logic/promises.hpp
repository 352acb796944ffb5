// Whether the asterisks keep their promises. Only then may a backward search rely on them.
#pragma once

#include "puzzles/rules/logic/rule_set.hpp"

namespace puzzlesolve::rules {

/// True if they hold in every state that the `moves` lead to from the start. It may fail to see
/// that they do.
bool promises_hold(const RuleSet& set, const std::vector<Rule>& moves, const Values& start,
                   const Budget& budget);

}  // namespace puzzlesolve::rules
