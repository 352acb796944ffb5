#include "puzzles/rules/search/rule_space.hpp"

namespace puzzlesolve::rules {

std::vector<std::pair<ByteState, MoveCode>> RuleSpace::predecessors(const State& state) const {
  MoveList<Move, 24> rules;
  backward_->program.for_each_rule(state, [&](Move rule) { rules.push_back(rule); });
  std::vector<std::pair<State, Move>> found(rules.size());
  for (std::size_t index = 0; index < rules.size(); ++index) {
    backward_->program.apply(state, rules[index], found[index].first);
    found[index].second = backward_->set.rules[rules[index]].origin;
  }
  return found;
}

}  // namespace puzzlesolve::rules
