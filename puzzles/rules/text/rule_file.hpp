// A file in PSVN: its rules, and the names that it gives to values and moves.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "puzzles/rules/logic/rule_set.hpp"

namespace puzzlesolve::rules {

inline constexpr std::size_t max_file_bytes = 64'000'000;

struct Domain {
  std::string name;
  std::vector<std::string> values = {};
  std::map<std::string, int, std::less<>> numbers = {};  ///< of the values

  /// "0 to 8", or the first few.
  [[nodiscard]] std::string describe() const;
};

/// The `origin` of each of its branches.
struct WrittenRule {
  std::string label;
  int line;
};

struct RuleFile {
  RuleSet set;
  std::vector<Domain> domains = {};
  std::vector<int> domain_numbers = {};  ///< by position
  std::vector<WrittenRule> written = {};
  std::map<std::string, std::uint32_t> label_numbers = {};  ///< in capitals
  std::vector<std::vector<std::uint32_t>> rules_by_label = {};
  std::vector<std::string> doubts = {};  ///< about words that are lawful, but look like slips
  int width = 0;  ///< of the rows in which the domains stand, and in which a page draws a state

  [[nodiscard]] const Domain& domain_at(int position) const {
    return domains[domain_numbers[position]];
  }
  [[nodiscard]] std::string text_of(const Values& state) const;
  /// A scene numbers the values of all domains in a row.
  [[nodiscard]] std::vector<std::uint32_t> scene_values(const Values& state) const;
  /// The first few, with - where any value will do.
  [[nodiscard]] std::string goal_text() const;
  /// Throws a Fault.
  [[nodiscard]] Values state_in(std::vector<std::string> words) const;
};

/// Throws a Fault.
RuleFile read_psvn(std::string_view text);

}  // namespace puzzlesolve::rules
