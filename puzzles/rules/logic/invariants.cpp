#include "puzzles/rules/logic/invariants.hpp"

#include <set>

#include "puzzles/rules/logic/unknown_state.hpp"

namespace puzzlesolve::rules {
namespace {

std::vector<int> orbits_of(const RuleSet& set, const Budget& budget) {
  UnknownState state(set.positions());
  for (const Rule& rule : set.rules) {
    budget.check();
    state.assume({.links = rule.effect.links});
  }
  std::vector<int> orbits(set.sizes.size());
  for (int position = 0; position < set.positions(); ++position)
    orbits[position] = state.before(position);
  return orbits;
}

/// It takes the goal's facts from the value_counts. It returns false if it lacks some.
bool take_facts(const Pattern& goal, ValueCounts& value_counts) {
  return std::ranges::all_of(goal.facts, [&](Fact fact) {
    return --value_counts.counts[value_counts.orbit_of[fact.position]][fact.value] >= 0;
  });
}

/// It tries every value at each open position, and backs up where none is left.
bool for_each_match(const Pattern& goal, const std::vector<int>& sizes, ValueCounts value_counts,
                    const std::function<bool(const Values&)>& visit) {
  if (!take_facts(goal, value_counts)) return true;
  Values state(sizes.size());
  std::vector<int> sources(sizes.size(), -1);
  std::vector<int> open(sizes.size());
  std::iota(open.begin(), open.end(), 0);
  for (const auto [position, source] : goal.links) sources[position] = source;
  for (const auto [position, value] : goal.facts) {
    state[position] = static_cast<std::uint8_t>(value);
    open[position] = -1;
  }
  std::erase(open, -1);
  if (open.empty()) return visit(state);

  constexpr int most_idle_steps = 100'000;
  std::vector<int> tried = {-1};  // at each open position so far
  for (int idle = 0; !tried.empty(); ++idle) {
    if (idle > most_idle_steps) return false;
    const int position = open[tried.size() - 1];
    std::vector<int>& left = value_counts.counts[value_counts.orbit_of[position]];
    int& value = tried.back();
    if (value >= 0) ++left[value];
    const auto fits = [&] {
      return left[value] > 0 && (sources[position] < 0 || state[sources[position]] == value);
    };
    for (++value; value < sizes[position] && !fits();) ++value;
    if (value == sizes[position]) {
      tried.pop_back();
      continue;
    }
    --left[value];
    state[position] = static_cast<std::uint8_t>(value);
    if (tried.size() < open.size()) {
      tried.push_back(-1);
      continue;
    }
    if (!visit(state)) return false;
    idle = 0;
  }
  return true;
}

/// Where each of the distinct items of `from` stands in `to`.
template <class Items>
std::vector<int> destinations(const Items& from, const Items& to) {
  std::vector<int> places;
  places.reserve(from.size());
  for (const auto item : from)
    places.push_back(static_cast<int>(std::ranges::find(to, item) - to.begin()));
  return places;
}

int parity_of(std::vector<int> permutation) {
  int parity = 0;
  for (int place = 0; place < std::ssize(permutation); ++place) {
    for (; permutation[place] != place; parity ^= 1)
      std::swap(permutation[place], permutation[permutation[place]]);
  }
  return parity;
}

/// It is for rules that permute distinct values, and test for one of them at most, as for a blank.
/// It follows that value's place together with the permutation's parity.
bool parity_forbids(const RuleSet& set, const Values& start) {
  const int positions = set.positions();
  std::set<int> tested;
  for (const Rule& rule : set.rules) {
    if (!rule.test.links.empty() || rule.test.facts.size() > 1) return false;
    for (const Fact fact : rule.test.facts) tested.insert(fact.value);
  }
  const int followed = tested.empty() ? start[0] : *tested.begin();
  const auto first = static_cast<int>(std::ranges::find(start, followed) - start.begin());
  if (tested.size() > 1 || first == positions) return false;

  std::vector<Link> joins;  // between places, each twice: with an even and an odd permutation
  UnknownState state(positions);
  std::vector<Term> before(positions);
  std::vector<Term> after(positions);
  for (const Rule& rule : set.rules) {
    state.forget();
    state.assume(rule.test);
    state.apply(rule.effect);
    for (int position = 0; position < positions; ++position) {
      before[position] = state.before(position);
      after[position] = state.now(position);
    }
    const std::vector<int> moved_to = destinations(before, after);
    const int flip = parity_of(moved_to);
    for (int from = 0; from < positions; ++from) {
      if (!rule.test.facts.empty() && rule.test.facts[0].position != from) continue;
      for (const int parity : {0, 1})
        joins.push_back({2 * from + parity, 2 * moved_to[from] + (parity ^ flip)});
    }
  }
  const std::vector<int> groups = groups_joined_by(2 * positions, joins);
  return std::ranges::none_of(set.goals, [&](const Pattern& goal) {
    const Values wanted = Rule{.effect = goal}.applied_to(start);
    if (!std::ranges::is_permutation(wanted, start)) return false;
    const std::vector<int> moved_to = destinations(start, wanted);
    return groups[2 * moved_to[first] + parity_of(moved_to)] == groups[2 * first];
  });
}

}  // namespace

std::vector<int> groups_joined_by(int positions, const std::vector<Link>& joins) {
  UnknownState state(positions);
  state.assume({.links = joins});
  std::vector<int> groups(positions);
  for (int position = 0; position < positions; ++position)
    groups[position] = state.before(position);
  return groups;
}

Orbits::Orbits(const RuleSet& set, const Budget& budget)
    : of_position(orbits_of(set, budget)), keeps_counts(set.sizes.size(), true) {
  UnknownState state(set.positions());
  for (const Rule& rule : set.rules) {
    budget.check();
    state.forget();
    if (!state.assume(rule.test)) continue;
    state.apply(rule.effect);
    std::vector<std::pair<int, Term>> before;
    std::vector<std::pair<int, Term>> after;
    for (const int position : rule.changed_positions()) {
      before.emplace_back(of_position[position], state.before(position));
      after.emplace_back(of_position[position], state.now(position));
    }
    std::ranges::sort(before);
    std::ranges::sort(after);
    for (std::size_t index = 0; index < before.size(); ++index) {
      if (before[index] != after[index]) keeps_counts[before[index].first] = false;
    }
  }
}

ValueCounts::ValueCounts(const std::vector<int>& sizes) : orbit_of(sizes.size()) {
  std::iota(orbit_of.begin(), orbit_of.end(), 0);
  for (const int size : sizes) counts.emplace_back(size, max_positions);
}

ValueCounts::ValueCounts(const std::vector<int>& sizes, const Orbits& orbits, const Values& start)
    : ValueCounts(sizes) {
  orbit_of = orbits.of_position;
  for (int position = 0; position < std::ssize(sizes); ++position) {
    const int orbit = orbit_of[position];
    if (!orbits.keeps_counts[orbit]) continue;
    if (orbit == position) std::ranges::fill(counts[orbit], 0);
    ++counts[orbit][start[position]];
  }
}

bool for_each_goal_state(const RuleSet& set, const ValueCounts& value_counts,
                         const std::function<bool(const Values&)>& visit) {
  return std::ranges::all_of(set.goals, [&](const Pattern& goal) {
    return for_each_match(goal, set.sizes, value_counts, visit);
  });
}

std::optional<std::string> refutation(const RuleSet& set, const Orbits& orbits,
                                      const Values& start) {
  const ValueCounts value_counts(set.sizes, orbits, start);
  const bool has_values = std::ranges::any_of(set.goals, [&](const Pattern& goal) {
    ValueCounts left = value_counts;
    return take_facts(goal, left);
  });
  if (!has_values)
    return "the goal needs a value where the start lacks it, and no rule brings it there";
  const bool permutes = orbits.keeps_counts[0] && std::ranges::max(orbits.of_position) == 0 &&
                        std::ranges::max(value_counts.counts[0]) == 1;
  constexpr std::size_t most_work = 2'000'000;
  const std::size_t work = (set.rules.size() + set.goals.size()) * start.size() * start.size();
  if (permutes && !set.has_open_goal() && work < most_work && parity_forbids(set, start))
    return "the rules keep a parity of the values' order, and the goal has the other";
  return std::nullopt;
}

}  // namespace puzzlesolve::rules
