#include "puzzles/rules/logic/redundant_pairs.hpp"

#include "puzzles/rules/logic/unknown_state.hpp"

namespace puzzlesolve::rules {
namespace {

class PairJudge {
 public:
  explicit PairJudge(const RuleSet& set)
      : rules_(set.rules), state_(set.positions()), result_(set.positions()) {}

  bool is_redundant(const Rule& first, const Rule& second) {
    state_.forget();
    for (const Rule* const rule : {&first, &second}) {
      if (!state_.assume(rule->test)) return false;
      state_.apply(rule->effect);
    }
    std::size_t changes = 0;
    for (int position = 0; position < state_.positions(); ++position) {
      result_[position] = state_.now(position);
      changes += result_[position] != state_.before(position) ? 1 : 0;
    }
    if (changes == 0 || (&second < &first && does_the_same({&second, &first}))) return true;
    return std::ranges::any_of(rules_, [&](const Rule& one) {
      return one.effect.facts.size() + one.effect.links.size() >= changes &&
             one.cost <= first.cost + second.cost && may_agree(one) && does_the_same({&one});
    });
  }

 private:
  /// It takes a quick look at the rule's first copy.
  [[nodiscard]] bool may_agree(const Rule& rule) const {
    const std::vector<Link>& copies = rule.effect.links;
    return copies.empty() || result_[copies[0].position] == state_.before(copies[0].source);
  }

  bool does_the_same(std::initializer_list<const Rule*> sequence) {
    state_.rewind();
    for (const Rule* const rule : sequence) {
      if (!state_.surely_meets(rule->test)) return false;
      state_.apply(rule->effect);
    }
    for (int position = 0; position < state_.positions(); ++position) {
      if (state_.now(position) != result_[position]) return false;
    }
    return true;
  }

  const std::vector<Rule>& rules_;
  UnknownState state_;
  std::vector<Term> result_;
};

}  // namespace

RedundantPairs::RedundantPairs(const RuleSet& set) {
  constexpr std::uint64_t most_work = 8'000'000;
  const std::uint64_t count = set.rules.size();
  if (count * count * (count + set.sizes.size()) > most_work) return;
  rules_ = set.rules.size();
  is_redundant_.resize(rules_);
  PairJudge judge(set);
  for (const Rule& first : set.rules) {
    for (const Rule& second : set.rules)
      is_redundant_.push_back(judge.is_redundant(first, second) ? 1 : 0);
  }
}

}  // namespace puzzlesolve::rules
