// Lists a node's children for the PrefetchingSearcher, under hashed pattern databases.
#pragma once

#include "puzzles/rules/search/prefetching_searcher.hpp"

namespace puzzlesolve::rules {

template <class Space>
class HashedJudge {
 public:
  HashedJudge(const RuleTree<Space>& tree, Budget& budget)
      : tree_(tree), program_(tree.space.book().program), states_(budget.memory()) {
    states_.ensure(2);
    states_[0] = tree.start;
  }

  void descend(std::size_t depth, const JudgedChild& child) { descend_unjudged(depth, child.rule); }
  void descend_unjudged(std::size_t depth, MoveCode rule) {
    states_.ensure(depth + 3);
    program_.apply(states_[depth], rule, states_[depth + 1]);
  }
  bool may_be_goal(std::size_t depth) { return tree_.space.is_goal(states_[depth]); }

  /// It asks for the entries of all children before it reads any. It returns their number.
  std::size_t list_children(const Parent& parent, JudgedChild* children) {
    const ByteState& state = states_[parent.depth];
    ByteState& child = states_[parent.depth + 1];
    const auto rules = tree_.space.moves(state);
    if (keys_.size() < rules.size()) keys_.resize(rules.size());
    std::size_t count = 0;
    for (std::uint32_t index = 0; index < rules.size(); ++index) {
      const MoveCode rule = rules[index];
      if (!tree_.filter.after(parent.last, rule)) continue;
      program_.apply(state, rule, child);
      if (parent.depth > 0 && child == states_[parent.depth - 1]) continue;
      tree_.heuristic.find_keys(child, keys_[count]);
      children[count++] = {rule, index, parent.g + program_.cost_of(rule), 0};
    }
    for (std::size_t index = 0; index < count; ++index)
      children[index].h = tree_.heuristic.patterns()->cost_of(keys_[index]);
    return count;
  }

 private:
  const RuleTree<Space>& tree_;
  const Program& program_;
  detail::Slots<ByteState> states_;
  std::vector<PatternSetEstimate::Keys> keys_;
};

}  // namespace puzzlesolve::rules
