// Plays rules on a state of which nothing is known but what their tests demand.
#pragma once

#include <algorithm>
#include <numeric>

#include "puzzles/rules/logic/rule_set.hpp"

namespace puzzlesolve::rules {

/// The value that some position had at first, as that position's number; or a constant, below 0.
using Term = int;

constexpr Term constant(int value) { return -1 - value; }
constexpr bool is_constant(Term term) { return term < 0; }
constexpr int value_of(Term term) { return -1 - term; }

class UnknownState {
 public:
  explicit UnknownState(int positions) : equals_(positions), terms_(positions) { forget(); }

  /// It goes back to the first values, and keeps what was assumed of them.
  void rewind() { std::iota(terms_.begin(), terms_.end(), 0); }
  void forget() {
    rewind();
    equals_ = terms_;
  }

  [[nodiscard]] int positions() const { return static_cast<int>(terms_.size()); }
  [[nodiscard]] Term before(int position) const { return resolved(position); }
  [[nodiscard]] Term now(int position) const { return resolved(terms_[position]); }

  /// It returns false if the test cannot hold now.
  bool assume(const Pattern& test) {
    return std::ranges::all_of(
               test.facts,
               [&](Fact fact) { return equate(now(fact.position), constant(fact.value)); }) &&
           std::ranges::all_of(
               test.links, [&](Link link) { return equate(now(link.position), now(link.source)); });
  }

  [[nodiscard]] bool surely_meets(const Pattern& test) const {
    return std::ranges::all_of(
               test.facts, [&](Fact fact) { return now(fact.position) == constant(fact.value); }) &&
           std::ranges::all_of(test.links,
                               [&](Link link) { return now(link.position) == now(link.source); });
  }

  void apply(const Pattern& effect) {
    earlier_ = terms_;
    for (const auto [position, value] : effect.facts) terms_[position] = constant(value);
    for (const auto [position, source] : effect.links) terms_[position] = earlier_[source];
  }

 private:
  [[nodiscard]] Term resolved(Term term) const {
    while (!is_constant(term) && equals_[term] != term) term = equals_[term];
    return term;
  }

  bool equate(Term one, Term other) {
    if (is_constant(std::max(one, other))) return one == other;
    equals_[std::max(one, other)] = std::min(one, other);
    return true;
  }

  std::vector<Term> equals_;  ///< by position: what its first value is known to equal
  std::vector<Term> terms_;
  std::vector<Term> earlier_;
};

}  // namespace puzzlesolve::rules
