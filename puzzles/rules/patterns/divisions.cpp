#include "puzzles/rules/patterns/divisions.hpp"

#include <map>
#include <numeric>
#include <set>

#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

void add_all_values(const RuleSet& set, int position, std::vector<Fact>& facts) {
  for (int value = 0; value < set.sizes[position]; ++value) facts.push_back({position, value});
}

}  // namespace

Division by_values(const RuleFile& file, const RuleSet& set, const Orbits& orbits) {
  std::map<int, std::vector<int>> members;
  for (int position = 0; position < set.positions(); ++position)
    members[orbits.of_position[position]].push_back(position);
  Division division{"values"};
  std::set<std::pair<int, int>> placed;
  const auto place = [&](Fact fact, std::vector<Fact>& facts) {
    const int orbit = orbits.of_position[fact.position];
    if (!placed.emplace(orbit, fact.value).second) return;
    for (const int position : members[orbit]) facts.push_back({position, fact.value});
  };
  for (const Rule& rule : set.rules) {
    for (const Fact fact : rule.test.facts) place(fact, division.always_kept);
    std::vector<int>& payers = division.payers.emplace_back();
    for (const Link copy : rule.effect.links) payers.push_back(copy.source);
    std::ranges::sort(payers);
  }
  for (const Pattern& goal : set.goals) {
    std::vector<Fact> wanted = goal.facts;
    std::ranges::stable_sort(wanted, {},
                             [&](Fact fact) { return orbits.of_position[fact.position]; });
    for (const Fact fact : wanted) {
      Item item{file.domain_at(fact.position).values[fact.value], fact.position};
      place(fact, item.facts);
      if (item.facts.size() > 1) division.items.push_back(std::move(item));
    }
  }
  return division;
}

Division by_positions(const RuleSet& set) {
  std::vector<std::size_t> changers(set.sizes.size());
  for (const Rule& rule : set.rules) {
    for (const int position : rule.changed_positions()) ++changers[position];
  }
  const auto is_common = [&](int position) {
    return changers[position] == 0 ||
           (set.positions() > 4 && 2 * changers[position] > set.rules.size());
  };
  Division division{"positions"};
  std::vector<Link> joins;
  for (const Rule& rule : set.rules) {
    std::vector<int>& changed = division.payers.emplace_back(rule.changed_positions());
    std::erase_if(changed, is_common);
    for (const int position : changed) joins.push_back({position, changed[0]});
  }
  std::vector<int> groups = groups_joined_by(set.positions(), joins);
  if (std::ranges::any_of(groups, [&](int group) {
        return 2 * std::ranges::count(groups, group) > set.positions();
      }))
    std::iota(groups.begin(), groups.end(), 0);

  std::map<int, Item> items;
  for (int position = 0; position < set.positions(); ++position) {
    if (is_common(position)) {
      add_all_values(set, position, division.always_kept);
      continue;
    }
    Item& item = items[groups[position]];
    item.name += format_text("{}{}", item.name.empty() ? "" : ",", position + 1);
    item.home = position;
    add_all_values(set, position, item.facts);
  }
  for (auto& [group, item] : items) division.items.push_back(std::move(item));
  for (std::vector<int>& payers : division.payers) {
    for (int& payer : payers) payer = groups[payer];
  }
  return division;
}

}  // namespace puzzlesolve::rules
