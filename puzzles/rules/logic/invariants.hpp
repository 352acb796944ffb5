// What no rule changes: where values can travel, how many there are of each, and their parity.
#pragma once

#include <functional>
#include <string>

#include "puzzles/rules/logic/rule_set.hpp"

namespace puzzlesolve::rules {

/// It numbers the groups of positions that are joined, directly or not, by their first members.
std::vector<int> groups_joined_by(int positions, const std::vector<Link>& joins);

/// An orbit is positions between which rules copy values.
struct Orbits {
  Orbits(const RuleSet& set, const Budget& budget);

  std::vector<int> of_position;
  std::vector<bool> keeps_counts;  ///< by orbit: the rules only rearrange its values
};

/// This is how often each value can occur in each orbit.
struct ValueCounts {
  /// These counts set no limit.
  explicit ValueCounts(const std::vector<int>& sizes);
  ValueCounts(const std::vector<int>& sizes, const Orbits& orbits, const Values& start);

  std::vector<int> orbit_of;
  std::vector<std::vector<int>> counts;  ///< by orbit and value
};

/// It passes on the states that match a goal and fit the value_counts, until `visit` returns false.
/// It returns whether those were all; it gives up where they are hard to find.
bool for_each_goal_state(const RuleSet& set, const ValueCounts& value_counts,
                         const std::function<bool(const Values&)>& visit);

/// It gives why no goal can be reached, if an invariant shows it.
std::optional<std::string> refutation(const RuleSet& set, const Orbits& orbits,
                                      const Values& start);

/// It is true true if they hold in every state that the `moves` lead to from the start. It may fail
/// to see that they do.
bool promises_hold(const RuleSet& set, const std::vector<Rule>& moves, const Values& start,
                   const Budget& budget);

}  // namespace puzzlesolve::rules
