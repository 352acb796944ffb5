// Visits all the states that a start can reach, or all that can reach a goal.
#pragma once

#include "puzzles/rules/rule_book.hpp"

namespace puzzlesolve::rules {

class RuleSweep : public SweptSpace {
 public:
  /// Without a start it goes backwards, and takes the rules' promises at their word. It throws
  /// InputError, and at a limit. The book must outlive it.
  RuleSweep(const RuleBook& book, const std::optional<Values>& start, Meter& meter);

  /// It throws InputError for a broken promise, and at a limit of the budget.
  SweepEnd run(SweepLimits limits, unsigned threads, Budget& budget,
               const LayerVisitor& visit) const;

  [[nodiscard]] Values state_at(const Key* packed) const;
  /// In the way that it goes.
  [[nodiscard]] const RuleSet& rules() const { return backward_ ? *backward_ : book_.set; }

  Key* expand(std::span<const Key> states, Key* neighbours) const override;

 private:
  const RuleBook& book_;
  std::optional<RuleSet> backward_;
  std::optional<Values> only_root_;
  /// Those that are stored. With one root, the positions that no rule looks at or changes are not.
  std::vector<int> positions_;
  RuleSet stored_;
  Program program_;
  BitPacker packer_{stored_.sizes, true};
  bool checks_promises_;  ///< in each state, for want of a proof
};

}  // namespace puzzlesolve::rules
