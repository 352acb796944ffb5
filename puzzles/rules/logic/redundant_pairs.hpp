// The pairs of rules that IDA* need not try, after Burch and Holte (2012).
//
// A pair is redundant if no rule, one rule, or the same two in the other order, do the same
// wherever it applies, and cost no more. Of two orders only the later is dropped. So of all
// cheapest solutions, the first by length and then by its rules is never lost. That holds beside
// the pruning of cycles, but not beside a table of seen states.
#pragma once

#include "puzzles/rules/logic/rule_set.hpp"

namespace puzzlesolve::rules {

class RedundantPairs {
 public:
  /// It learns none where the rules are too many.
  explicit RedundantPairs(const RuleSet& set);

  /// `last` is the number of the rule before, plus one, or 0 at the start.
  [[nodiscard]] bool forbids(std::uint32_t last, std::uint32_t rule) const {
    return rules_ != 0 && is_redundant_[last * rules_ + rule] != 0;
  }

 private:
  std::size_t rules_ = 0;
  std::vector<std::uint8_t> is_redundant_;
};

}  // namespace puzzlesolve::rules
