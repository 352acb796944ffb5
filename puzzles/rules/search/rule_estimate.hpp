// The heuristics for rules. None overestimates.
#pragma once

#include "model/method.hpp"
#include "puzzles/rules/compiled/byte_state.hpp"
#include "tables/pattern_set.hpp"

namespace puzzlesolve::rules {

/// Pattern databases of one size.
struct PatternTier : HeuristicKind {
  std::uint64_t states;  ///< in each
};

inline constexpr std::array<PatternTier, 4> pattern_tiers = {{
    {{.name = "pdb", .options = "--tier tiny", .is_consistent = false}, trial_states},
    {{.name = "pdb", .options = "--tier small", .is_consistent = false}, 400'000},
    {{.name = "pdb", .options = "--tier large", .is_consistent = false}, 4'300'000},
    {{.name = "pdb", .options = "--tier huge", .is_consistent = false}, 34'000'000},
}};

class RuleEstimate {
 public:
  /// Always 0.
  RuleEstimate() = default;

  /// Hamming: the positions that differ from the nearest target, at the lowest price that any rule
  /// asks for changing one.
  RuleEstimate(const RuleSet& set, std::vector<Pattern> targets) : targets_(std::move(targets)) {
    for (const Rule& rule : set.rules) {
      const auto changes = std::ssize(rule.effect.facts) + std::ssize(rule.effect.links);
      if (rule.cost * changes_ >= cost_ * changes) continue;
      cost_ = rule.cost;
      changes_ = changes;
    }
  }

  RuleEstimate(const RuleSet& set, PatternSetEstimate patterns)
      : patterns_(std::move(patterns)), first_facts_(set.first_facts()) {}

  [[nodiscard]] const PatternSetEstimate* patterns() const {
    return patterns_ ? &*patterns_ : nullptr;
  }
  [[nodiscard]] bool is_consistent() const { return !patterns_; }

  void find_keys(const ByteState& state, PatternSetEstimate::Keys& keys) const {
    const std::uint32_t* const firsts = first_facts_.data();
    patterns_->find_keys(
        first_facts_.size() - 1,
        [&](std::size_t position) { return std::size_t{firsts[position]} + state[position]; },
        keys);
  }

  Cost operator()(const ByteState& state) const {
    if (patterns_) {
      PatternSetEstimate::Keys keys;
      find_keys(state, keys);
      return patterns_->cost_of(keys);
    }
    if (targets_.empty()) return 0;
    Cost fewest = max_positions;
    for (const Pattern& target : targets_) {
      Cost wrong = 0;
      for (const auto [position, value] : target.facts) wrong += state[position] != value ? 1 : 0;
      fewest = std::min(fewest, wrong);
    }
    return (fewest * cost_ + changes_ - 1) / changes_;
  }

 private:
  std::vector<Pattern> targets_;
  Cost cost_ = max_rule_cost;
  Cost changes_ = 1;
  std::optional<PatternSetEstimate> patterns_;
  std::vector<std::uint32_t> first_facts_;
};

}  // namespace puzzlesolve::rules
