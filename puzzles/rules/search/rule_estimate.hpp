// The heuristics for rules. None of ours overestimates.
#pragma once

#include "model/method.hpp"
#include "puzzles/rules/compiled/byte_state.hpp"
#include "puzzles/rules/pieces/piece_tables.hpp"
#include "puzzles/rules/text/rule_file.hpp"
#include "tables/pattern_set.hpp"

namespace puzzlesolve::rules {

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

  RuleEstimate(std::shared_ptr<const PieceModel> model, std::shared_ptr<const PieceTables> tables)
      : model_(std::move(model)), tables_(std::move(tables)), pieces_(&tables_->estimate()) {}

  /// Both must outlive it.
  RuleEstimate(const RuleFile& file, const CallersHeuristic& callers)
      : file_(&file), callers_(&callers) {}

  [[nodiscard]] const PatternSetEstimate* patterns() const {
    return patterns_ ? &*patterns_ : nullptr;
  }
  [[nodiscard]] const PieceModel* model() const { return model_.get(); }
  [[nodiscard]] const PieceEstimate* pieces() const { return pieces_; }
  [[nodiscard]] bool has_tables() const { return patterns_ || pieces_ != nullptr; }
  [[nodiscard]] std::string describe_tables() const {
    return patterns_ ? patterns_->description() : describe_sums(*model_, tables_->sums());
  }
  [[nodiscard]] bool is_consistent() const { return !has_tables() && callers_ == nullptr; }

  void find_keys(const ByteState& state, PatternSetEstimate::Keys& keys) const {
    const std::uint32_t* const firsts = first_facts_.data();
    patterns_->find_keys(
        first_facts_.size() - 1,
        [&](std::size_t position) { return std::size_t{firsts[position]} + state[position]; },
        keys);
  }

  Cost operator()(const ByteState& state) const {
    if (pieces_ != nullptr) {
      Locations locations;
      model_->locate(state.bytes(), locations);
      return (*pieces_)(locations);
    }
    if (patterns_) {
      PatternSetEstimate::Keys keys;
      find_keys(state, keys);
      return patterns_->cost_of(keys);
    }
    if (callers_ != nullptr)
      return (*callers_)(file_->scene_values(state.values(file_->set.positions())));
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
  std::shared_ptr<const PieceModel> model_;
  std::shared_ptr<const PieceTables> tables_;
  const PieceEstimate* pieces_ = nullptr;
  const RuleFile* file_ = nullptr;
  const CallersHeuristic* callers_ = nullptr;
};

}  // namespace puzzlesolve::rules
