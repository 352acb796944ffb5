#include "puzzles/rules/search/rule_sweep.hpp"

#include "puzzles/rules/logic/invariants.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

RuleSet backward_rules(const RuleBook& book, Meter& meter) {
  std::optional<RuleSet> reversed = book.set.with_promises_tested(meter).reversed(max_rules, meter);
  if (reversed) return std::move(*reversed);
  throw InputError(
      format_text("{}: the rules overwrite so many values unseen that they cannot be played "
                  "backwards from the goal",
                  book.name));
}

/// It calls `visit(position)` with each that the rule names, to read or to change.
template <class SomeRule, class Visit>
void for_each_position(SomeRule& rule, const Visit& visit) {
  for (auto* const pattern : {&rule.test, &rule.effect}) {
    for (auto& fact : pattern->facts) visit(fact.position);
    for (auto& link : pattern->links) {
      visit(link.position);
      visit(link.source);
    }
  }
}

std::vector<int> positions_to_store(const RuleSet& set, bool has_one_root) {
  std::vector<bool> is_named(set.sizes.size(), !has_one_root);
  for (const Rule& rule : set.rules)
    for_each_position(rule, [&](int position) { is_named[position] = true; });
  std::vector<int> positions = {0};
  for (int position = 1; position < set.positions(); ++position) {
    if (is_named[position]) positions.push_back(position);
  }
  return positions;
}

RuleSet on_positions(const RuleSet& set, const std::vector<int>& positions, Meter& meter) {
  RuleSet narrow = set.copy(meter);
  narrow.sizes.clear();
  narrow.goals.clear();
  for (const int position : positions) narrow.sizes.push_back(set.sizes[position]);
  for (Rule& rule : narrow.rules) {
    meter.budget.check();
    for_each_position(rule, [&](int& position) {
      position =
          static_cast<int>(std::ranges::lower_bound(positions, position) - positions.begin());
    });
  }
  return narrow;
}

}  // namespace

RuleSweep::RuleSweep(const RuleBook& book, const std::optional<Values>& start, Meter& meter)
    : book_(book),
      backward_(start ? std::nullopt : std::optional(backward_rules(book, meter))),
      only_root_(!start && book.has_one_goal ? first_goal_state(book.set) : start),
      positions_(positions_to_store(rules(), only_root_.has_value())),
      stored_(on_positions(rules(), positions_, meter)),
      program_(stored_, meter),
      checks_promises_(only_root_
                           ? !promises_hold(book.set, rules().rules, *only_root_, meter.budget)
                           : book.has_promises) {
  words = packer_.words();
  most_neighbours = program_.size();
  has_costs = book.has_costs;
}

SweepEnd RuleSweep::run(SweepLimits limits, unsigned threads, Budget& budget,
                        const LayerVisitor& visit) const {
  Buffer<Key> roots(budget.memory());
  const auto add_root = [&](const Values& state) {
    if (roots.size() % (1024 * words) == 0) budget.check();
    ByteState stored(stored_.positions());
    for (std::size_t index = 0; index < positions_.size(); ++index)
      stored.bytes()[index] = state[positions_[index]];
    packer_.pack(stored, roots.extend(words));
    return roots.size() / words <= std::min(limits.states, limits.moves);
  };
  const bool has_all = only_root_
                           ? add_root(*only_root_)
                           : for_each_goal_state(book_.set, ValueCounts(book_.set.sizes), add_root);
  return has_all ? sweep_by_cost(*this, roots, limits, threads, budget, visit) : SweepEnd{false, 0};
}

Values RuleSweep::state_at(const Key* packed) const {
  const ByteState stored = packer_.unpack(packed);
  Values state = only_root_.value_or(Values(positions_.size()));
  for (std::size_t index = 0; index < positions_.size(); ++index)
    state[positions_[index]] = stored[index];
  return state;
}

Key* RuleSweep::expand(std::span<const Key> states, Key* neighbours) const {
  for (std::size_t word = 0; checks_promises_ && word < states.size(); word += words) {
    const ByteState state(state_at(&states[word]));
    book_.program.for_each_rule(state,
                                [&](std::uint32_t rule) { book_.check_promise(rule, state); });
  }
  return program_.expand(
      packer_, states, neighbours,
      [&](std::uint32_t rule, const ByteState& /*child*/) { return program_.cost_of(rule); });
}

}  // namespace puzzlesolve::rules
