// A puzzle given by its rules. A state is a value at each position, and a rule tests some and
// changes some.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "puzzlesolve/state_space.hpp"
#include "support/budget.hpp"

namespace puzzlesolve::rules {

inline constexpr int max_positions = 1024;
inline constexpr int max_values = 256;
inline constexpr std::size_t max_rules = 200'000;
inline constexpr std::size_t max_rule_cells = 32'000'000;  ///< rules times positions
inline constexpr Cost max_rule_cost = 1'000'000;

/// The values go by position, and each is counted from 0 in its domain.
using Values = std::vector<std::uint8_t>;

struct Fact {
  int position;
  int value;
};

/// One position has, or gets, the value of another.
struct Link {
  int position;
  int source;
};

struct Pattern {
  std::vector<Fact> facts = {};
  std::vector<Link> links = {};  ///< each to an earlier position, unless it is a promise

  [[nodiscard]] bool is_empty() const { return facts.empty() && links.empty(); }
  [[nodiscard]] bool matches(const std::uint8_t* state) const;
  /// It gives about the memory that it takes in a list that grows, here and below.
  [[nodiscard]] std::uint64_t bytes() const;
};

/// It has one result.
struct Rule {
  Pattern test = {};
  Pattern promise = {};  ///< said to hold wherever the test does
  Pattern effect = {};   ///< all at once, from the values before
  Cost cost = 1;
  std::uint32_t origin = 0;  ///< the number of the rule from which it was made

  [[nodiscard]] Values applied_to(const Values& state) const;
  [[nodiscard]] std::vector<int> changed_positions() const;
  /// If the rule only rearranges values, whatever they are, it gives the source of each position.
  [[nodiscard]] std::optional<std::vector<int>> as_permutation(int positions) const;
  [[nodiscard]] std::uint64_t bytes() const {
    return test.bytes() + promise.bytes() + effect.bytes();
  }
};

/// Each is some positions that get one value, which may be any.
using Choices = std::vector<std::vector<int>>;

struct RuleSet {
  std::vector<int> sizes;  ///< of each position's domain
  std::vector<Rule> rules = {};
  std::vector<Pattern> goals = {};

  [[nodiscard]] int positions() const { return static_cast<int>(sizes.size()); }
  [[nodiscard]] bool has_costs() const;
  [[nodiscard]] bool has_promises() const;
  [[nodiscard]] bool has_open_goal() const;

  /// It adds a rule for each way to choose. It returns false, and adds none, if that makes over
  /// `most`.
  bool add_branches(Rule rule, const Choices& choices, std::size_t most, Meter& meter);
  [[nodiscard]] RuleSet copy(Meter& meter) const;
  /// It tests what the rules promise.
  [[nodiscard]] RuleSet with_promises_tested(Meter& meter) const;
  /// It gives the rules that lead to each state's predecessors, unless they are over `most`.
  [[nodiscard]] std::optional<RuleSet> reversed(std::size_t most, Meter& meter) const;
  /// It gives the number of each position's first fact, and at last that of all facts.
  [[nodiscard]] std::vector<std::uint32_t> first_facts() const;
  [[nodiscard]] std::uint64_t hash(const Budget& budget) const;
};

/// It gives some state that meets a goal.
Values first_goal_state(const RuleSet& set);

}  // namespace puzzlesolve::rules
