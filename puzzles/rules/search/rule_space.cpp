#include "puzzles/rules/search/rule_space.hpp"

namespace puzzlesolve::rules {

std::vector<std::pair<ByteState, MoveCode>> RuleSpace::predecessors(const State& state) const {
  const RuleBook::Backward& backward = *book_->backward;
  MoveList<Move, 24> rules;
  backward.program.for_each_rule(state, [&](Move rule) { rules.push_back(rule); });
  std::vector<std::pair<State, Move>> found(rules.size());
  for (std::size_t index = 0; index < rules.size(); ++index) {
    backward.program.apply(state, rules[index], found[index].first);
    found[index].second = backward.set.rules[rules[index]].origin;
  }
  return found;
}

}  // namespace puzzlesolve::rules
