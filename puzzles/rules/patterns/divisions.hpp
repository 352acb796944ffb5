// The ways to divide a state into items, of which a pattern database keeps a few. Where rules move
// values about, as pancakes are, an item is a value. Where they set positions, as for Hanoi's
// discs, it is the positions that change together.
#pragma once

#include "puzzles/rules/logic/invariants.hpp"
#include "puzzles/rules/patterns/pattern_kinds.hpp"
#include "puzzles/rules/text/rule_file.hpp"

namespace puzzlesolve::rules {

struct Item {
  std::string name;
  int home = 0;  ///< This is one of the positions that it has in the goal.
  std::vector<Fact> facts = {};
};

struct Division {
  std::string_view noun;
  std::vector<Item> items = {};
  std::vector<Fact> always_kept = {};
  std::vector<std::vector<int>> payers = {};  ///< by rule: the positions that could pay for it
};

/// Values that rules test, such as a blank, are in every abstraction.
Division by_values(const RuleFile& file, const RuleSet& set, const Orbits& orbits);

/// Positions that most rules change, such as a boat, or that they only test, are in every
/// abstraction.
Division by_positions(const RuleFile& file, const RuleSet& set);

/// Each pattern of the sum becomes one item. It throws InputError.
Division by_own_patterns(const RuleFile& file, const RuleSet& set, const Orbits& orbits,
                         const std::vector<OwnPattern>& sum);

}  // namespace puzzlesolve::rules
