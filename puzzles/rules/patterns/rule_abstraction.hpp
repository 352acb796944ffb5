// An abstraction of a rule file. It keeps some facts apart, and merges the other values at each
// position; a position at which it keeps none is dropped.
#pragma once

#include <memory>

#include "puzzles/rules/logic/invariants.hpp"
#include "tables/pattern_database.hpp"

namespace puzzlesolve::rules {

/// A rule costs something only if the fact at its `payer`, before the move, is among the `paying`.
struct CostShare {
  const std::vector<int>& payers;   ///< by rule: a position, or -1
  const std::vector<Fact>& paying;  ///< they must be kept
};

/// Kept positions between which rules copy must keep the same values. Without a `share`, rules cost
/// what they do. It is null if the backward rules would be too many.
std::unique_ptr<Abstraction> abstract(const RuleSet& set, const ValueCounts& value_counts,
                                      const std::vector<Fact>& kept,
                                      const std::optional<CostShare>& share, Meter& meter);

}  // namespace puzzlesolve::rules
