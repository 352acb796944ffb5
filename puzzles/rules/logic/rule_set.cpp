#include "puzzles/rules/logic/rule_set.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "puzzles/rules/logic/unknown_state.hpp"
#include "support/bytes.hpp"

namespace puzzlesolve::rules {
namespace {

/// It gives what can be tested after the rule, and what the values were before it. A value that the
/// rule overwrites unseen may have been any.
std::pair<Rule, Choices> undo(const Rule& rule, const UnknownState& state) {
  Rule back{.cost = rule.cost};
  constexpr int nowhere = -1;
  std::vector<int> found_at(state.positions(), nowhere);  // by term
  for (int position = 0; position < state.positions(); ++position) {
    const Term term = state.now(position);
    if (is_constant(term)) {
      back.test.facts.push_back({position, value_of(term)});
    } else if (found_at[term] == nowhere) {
      found_at[term] = position;
    } else {
      back.test.links.push_back({position, found_at[term]});
    }
  }
  std::map<Term, std::vector<int>> lost;
  for (const int position : rule.changed_positions()) {
    const Term term = state.before(position);
    if (is_constant(term)) {
      back.effect.facts.push_back({position, value_of(term)});
    } else if (found_at[term] != nowhere) {
      back.effect.links.push_back({position, found_at[term]});
    } else {
      lost[term].push_back(position);
    }
  }
  Choices choices;
  for (auto& [term, positions] : lost) choices.push_back(std::move(positions));
  return {std::move(back), std::move(choices)};
}

}  // namespace

bool Pattern::matches(const std::uint8_t* state) const {
  return std::ranges::all_of(facts,
                             [&](Fact fact) { return state[fact.position] == fact.value; }) &&
         std::ranges::all_of(links,
                             [&](Link link) { return state[link.position] == state[link.source]; });
}

std::uint64_t Pattern::bytes() const {
  constexpr std::size_t heap_overhead = 32;
  return 2 * sizeof(Pattern) + heap_overhead + facts.capacity() * sizeof(Fact) +
         links.capacity() * sizeof(Link);
}

Values Rule::applied_to(const Values& state) const {
  Values next = state;
  for (const auto [position, value] : effect.facts)
    next[position] = static_cast<std::uint8_t>(value);
  for (const auto [position, source] : effect.links) next[position] = state[source];
  return next;
}

std::vector<int> Rule::changed_positions() const {
  std::vector<int> changed;
  changed.reserve(effect.facts.size() + effect.links.size());
  for (const Fact fact : effect.facts) changed.push_back(fact.position);
  for (const Link link : effect.links) changed.push_back(link.position);
  std::ranges::sort(changed);
  return changed;
}

std::optional<std::vector<int>> Rule::as_permutation(int positions) const {
  if (!test.is_empty() || !promise.is_empty() || !effect.facts.empty()) return std::nullopt;
  std::vector<int> sources(positions);
  std::iota(sources.begin(), sources.end(), 0);
  for (const auto [position, source] : effect.links) sources[position] = source;
  std::vector<bool> is_taken(positions);
  for (const int source : sources) is_taken[source] = true;
  return std::ranges::count(is_taken, false) == 0 ? std::optional(sources) : std::nullopt;
}

bool RuleSet::has_costs() const {
  return std::ranges::any_of(rules, [](const Rule& rule) { return rule.cost != 1; });
}

bool RuleSet::has_promises() const {
  return std::ranges::any_of(rules, [](const Rule& rule) { return !rule.promise.is_empty(); });
}

bool RuleSet::has_open_goal() const {
  return std::ranges::any_of(goals,
                             [&](const Pattern& goal) { return goal.facts.size() < sizes.size(); });
}

bool RuleSet::add_branches(Rule rule, const Choices& choices, std::size_t most, Meter& meter) {
  most = std::min(most, max_rule_cells / sizes.size());
  std::size_t branches = 1;
  for (const std::vector<int>& positions : choices)
    branches = std::min(branches * sizes[positions[0]], most + 1);
  if (rules.size() + branches > most) return false;
  const std::size_t fixed = rule.effect.facts.size();
  for (std::size_t branch = 0; branch < branches; ++branch) {
    rule.effect.facts.resize(fixed);
    std::size_t weight = branches;
    for (const std::vector<int>& positions : choices) {
      const std::size_t size = sizes[positions[0]];
      weight /= size;
      for (const int position : positions)
        rule.effect.facts.push_back({position, static_cast<int>(branch / weight % size)});
    }
    meter.add(rules.emplace_back(rule).bytes());
  }
  return true;
}

RuleSet RuleSet::copy(Meter& meter) const {
  RuleSet twin{sizes};
  for (const Rule& rule : rules) meter.add(twin.rules.emplace_back(rule).bytes());
  for (const Pattern& goal : goals) meter.add(twin.goals.emplace_back(goal).bytes());
  return twin;
}

RuleSet RuleSet::with_promises_tested(Meter& meter) const {
  RuleSet strict = copy(meter);
  for (Rule& rule : strict.rules) {
    std::ranges::copy(rule.promise.facts, std::back_inserter(rule.test.facts));
    std::ranges::copy(rule.promise.links, std::back_inserter(rule.test.links));
    rule.promise = {};
  }
  return strict;
}

std::optional<RuleSet> RuleSet::reversed(std::size_t most, Meter& meter) const {
  RuleSet backward{sizes};
  UnknownState state(positions());
  for (std::uint32_t index = 0; index < rules.size(); ++index) {
    state.forget();
    if (!state.assume(rules[index].test)) continue;
    state.apply(rules[index].effect);
    auto [rule, choices] = undo(rules[index], state);
    rule.origin = index;
    if (!backward.add_branches(std::move(rule), choices, most, meter)) return std::nullopt;
  }
  return backward;
}

std::vector<std::uint32_t> RuleSet::first_facts() const {
  std::vector<std::uint32_t> firsts = {0};
  for (const int size : sizes) firsts.push_back(firsts.back() + size);
  return firsts;
}

std::uint64_t RuleSet::hash(const Budget& budget) const {
  ByteWriter writer;
  const auto write = [&](const Pattern& pattern) {
    writer(pattern.facts.size(), pattern.links.size());
    for (const auto [position, value] : pattern.facts) writer(position, value);
    for (const auto [position, source] : pattern.links) writer(position, source);
  };
  writer(sizes, rules.size());
  for (const Rule& rule : rules) {
    for (const Pattern* const pattern : {&rule.test, &rule.promise, &rule.effect}) write(*pattern);
    writer(rule.cost);
    budget.check();
  }
  for (const Pattern& goal : goals) write(goal);
  return checksum(writer.bytes());
}

Values first_goal_state(const RuleSet& set) {
  return Rule{.effect = {set.goals[0].facts}}.applied_to(Values(set.sizes.size()));
}

}  // namespace puzzlesolve::rules
