// Finds all pairs of facts that may ever hold together, and some more, as h² does in planning
// (Haslum and Geffner, 2000).
#include <algorithm>
#include <bitset>

#include "puzzles/rules/logic/invariants.hpp"

namespace puzzlesolve::rules {
namespace {

constexpr std::size_t most_facts = 1024;
using FactSet = std::bitset<most_facts>;

class FactPairs {
 public:
  FactPairs(const RuleSet& set, const Values& start)
      : firsts_(set.first_facts()), at_(set.sizes.size()), beside_(firsts_.back()) {
    FactSet facts;
    for (int position = 0; position < set.positions(); ++position) {
      for (int value = 0; value < set.sizes[position]; ++value)
        at_[position].set(number({position, value}));
      facts.set(number({position, start[position]}));
    }
    add(facts, facts);
  }

  /// It returns whether it has found more pairs.
  bool apply(const Rule& rule) {
    const FactSet before = possible_beside(rule.test);
    if (before.none()) return false;
    FactSet made;
    for (const Fact fact : rule.effect.facts) made.set(number(fact));
    for (const auto [position, source] : rule.effect.links)
      made |= (before & at_[source]) >> firsts_[source] << firsts_[position];
    FactSet kept = before;
    for (const int position : rule.changed_positions()) kept &= ~at_[position];
    return add(made, made | kept);
  }

  [[nodiscard]] bool is_kept(const Rule& rule) const {
    const FactSet possible = possible_beside(rule.test);
    const auto is_only_value = [&](Fact fact) {
      return (possible & at_[fact.position]).reset(number(fact)).none();
    };
    const auto is_always_equal = [&](Link link) {
      for (int value = 0; number({link.source, value}) < firsts_[link.source + 1]; ++value) {
        const std::size_t fact = number({link.source, value});
        FactSet others = possible & beside_[fact] & at_[link.position];
        if (possible[fact] && others.reset(number({link.position, value})).any()) return false;
      }
      return true;
    };
    return std::ranges::all_of(rule.promise.facts, is_only_value) &&
           std::ranges::all_of(rule.promise.links, is_always_equal);
  }

 private:
  [[nodiscard]] std::size_t number(Fact fact) const { return firsts_[fact.position] + fact.value; }

  /// It gives none if the test's own facts never hold together.
  [[nodiscard]] FactSet possible_beside(const Pattern& test) const {
    FactSet possible = reached_;
    for (const Fact fact : test.facts) possible &= beside_[number(fact)];
    const bool can_hold =
        std::ranges::all_of(test.facts, [&](Fact fact) { return possible[number(fact)]; });
    return can_hold ? possible : FactSet();
  }

  /// It pairs each of `some` with each of `others`, but for two values at one position.
  bool add(const FactSet& some, const FactSet& others) {
    bool has_grown = false;
    reached_ |= some;
    for (std::size_t position = 0; position < at_.size(); ++position) {
      for (std::size_t fact = firsts_[position]; fact < firsts_[position + 1]; ++fact) {
        if (!some[fact]) continue;
        const FactSet fresh = (others & ~at_[position]).set(fact) & ~beside_[fact];
        if (fresh.none()) continue;
        has_grown = true;
        beside_[fact] |= fresh;
        for (std::size_t other = 0; other < beside_.size(); ++other) {
          if (fresh[other]) beside_[other].set(fact);
        }
      }
    }
    return has_grown;
  }

  std::vector<std::uint32_t> firsts_;
  std::vector<FactSet> at_;  ///< by position
  std::vector<FactSet> beside_;
  FactSet reached_;
};

}  // namespace

bool promises_hold(const RuleSet& set, const std::vector<Rule>& moves, const Values& start,
                   const Budget& budget) {
  if (!set.has_promises()) return true;
  if (set.first_facts().back() > most_facts) return false;
  constexpr std::size_t most_applications = 200'000;
  FactPairs pairs(set, start);
  for (std::size_t applied = 0; applied < most_applications; applied += moves.size()) {
    bool has_grown = false;
    for (const Rule& rule : moves) {
      budget.check();
      has_grown |= pairs.apply(rule);
    }
    if (has_grown) continue;
    return std::ranges::all_of(set.rules, [&](const Rule& rule) {
      budget.check();
      return pairs.is_kept(rule);
    });
  }
  return false;
}

}  // namespace puzzlesolve::rules
