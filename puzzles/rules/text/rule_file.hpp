// A file in PSVN: its rules, and the names that it gives to values and moves.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "puzzles/rules/logic/rule_set.hpp"
#include "support/input.hpp"

namespace puzzlesolve::rules {

struct Domain {
  std::string name;
  std::vector<std::string> values = {};
  std::map<std::string, int, std::less<>> numbers = {};  ///< of the values

  /// It gives "0 to 8", or the first few.
  [[nodiscard]] std::string describe() const;
};

/// This is the `origin` of each of its branches.
struct WrittenRule {
  std::string label;
  int line;
  std::uint32_t label_number = 0;
};

struct RuleFile {
  RuleSet set;
  std::vector<Domain> domains = {};
  std::vector<int> domain_numbers = {};  ///< by position
  std::vector<WrittenRule> written = {};
  std::map<std::string, std::uint32_t> label_numbers = {};  ///< in capitals
  std::vector<std::vector<std::uint32_t>> rules_by_label = {};
  std::string choice_mark = "@";  ///< between a shared label and one rule's number; no label has it
  std::vector<std::string> doubts = {};  ///< about words that are lawful, but look like slips
  int width = 0;  ///< of the rows in which the domains stand, and in which a page draws a state

  [[nodiscard]] const Domain& domain_at(int position) const {
    return domains[domain_numbers[position]];
  }
  /// It gives its label and, if other rules have that too, its place among them: `FLIP@3`.
  [[nodiscard]] std::string full_name(std::uint32_t rule) const;
  /// It gives the label alone, unless another rule of that label would do something else in this
  /// state.
  [[nodiscard]] std::string name_at(const Values& state, std::uint32_t rule) const;
  [[nodiscard]] std::string text_of(const Values& state) const;
  /// A scene numbers the values of all domains in a row.
  [[nodiscard]] std::vector<std::uint32_t> scene_values(const Values& state) const;
  /// It gives the first few, with - where any value will do.
  [[nodiscard]] std::string goal_text() const;
  /// It throws a Fault.
  [[nodiscard]] Values state_in(std::vector<std::string> words) const;
};

/// It throws a Fault, and at a limit.
RuleFile read_psvn(Input& input, Meter& meter);

}  // namespace puzzlesolve::rules
