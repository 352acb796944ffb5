// The space of a rule file, with a score that guides the search for some solution.
#pragma once

#include "model/guided/guided_space.hpp"
#include "puzzles/rules/rule_book.hpp"
#include "tables/pattern_database.hpp"

namespace puzzlesolve::rules {

/// Near the goal the score is the true cost. Elsewhere it comes from many small pattern databases
/// or, without those, from the goal's unmet conditions.
class ScoredRules : public guided::Space {
 public:
  /// The book must outlive it.
  ScoredRules(const RuleBook& book, const Values& start_values);

  [[nodiscard]] bool is_goal(guided::PackedState state) const override;
  [[nodiscard]] guided::Score score(guided::PackedState packed) const override;
  [[nodiscard]] guided::Score difference(guided::PackedState one,
                                         guided::PackedState other) const override;
  void prepare_scores(Context& context) override;

 private:
  struct NearState {
    guided::Score mark;  ///< This is its cost to the goal, plus one.
  };

  void add_children(guided::PackedState packed, guided::Children& children) const override;
  void list_states_near_goal(Context& context);
  [[nodiscard]] Cost sum_of_patterns(const ByteState& state) const;
  [[nodiscard]] Cost unmet_conditions(const ByteState& state) const;

  const RuleBook& book_;
  Values start_values_;
  std::vector<std::uint32_t> first_facts_;
  std::vector<Pattern> goals_;
  std::vector<PatternDatabase> patterns_;
  std::vector<Key> weights_;  ///< They go by fact and then by pattern.
  std::optional<detail::KeyTable<NearState>> near_goal_;
};

}  // namespace puzzlesolve::rules
