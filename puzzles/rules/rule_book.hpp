// All that the puzzles of one rule file share. Thread-safe.
#pragma once

#include <memory>
#include <mutex>

#include "puzzles/rules/compiled/program.hpp"
#include "puzzles/rules/logic/invariants.hpp"
#include "puzzles/rules/logic/redundant_pairs.hpp"
#include "puzzles/rules/text/rule_file.hpp"

namespace puzzlesolve::rules {

class RuleBook {
 public:
  RuleBook(std::string file_name, RuleFile read);

  /// Each rule's `origin` is the one that it undoes.
  struct Backward {
    RuleSet set;
    Program program;
  };
  /// Null where the predecessors are too many to list.
  [[nodiscard]] const Backward* backward() const;

  struct Pruning {
    RedundantPairs pairs;
    /// Few other sequences lead to one state, so IDA* needs no table of those that it has seen.
    bool leaves_a_tree;
  };
  [[nodiscard]] const Pruning& pruning() const;

  [[nodiscard]] const std::string& label_of(std::uint32_t rule) const {
    return file.written[file.set.rules[rule].origin].label;
  }
  /// Throws an InputError with the rule's line, unless its promise holds in this state.
  void check_promise(std::uint32_t rule, const ByteState& state) const;

  const std::string name;
  const RuleFile file;
  const RuleSet& set = file.set;
  const Program program{set};
  const DecisionTree goals{set.sizes, set.goals};
  const BitPacker packer{set.sizes, false};
  const Orbits orbits{set};
  const std::uint64_t hash = set.hash();
  const bool has_costs = set.has_costs();
  const bool has_promises = set.has_promises();
  const bool has_one_goal = set.goals.size() == 1 && !set.has_open_goal();

 private:
  mutable std::mutex mutex_;
  mutable std::optional<std::unique_ptr<Backward>> backward_;
  mutable std::optional<Pruning> pruning_;
};

/// Any state that meets a goal.
Values first_goal_state(const RuleSet& set);

}  // namespace puzzlesolve::rules
