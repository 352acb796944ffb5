#include "puzzles/rules/patterns/divisions.hpp"

#include <map>
#include <numeric>
#include <set>

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

void add_all_values(const RuleSet& set, int position, std::vector<Fact>& facts) {
  for (int value = 0; value < set.sizes[position]; ++value) facts.push_back({position, value});
}

/// A value that travels in several orbits is an item in each, and its home tells them apart.
void tell_namesakes_apart(const RuleFile& file, std::vector<Item>& items) {
  std::map<std::string, int> counts;
  for (const Item& item : items) ++counts[item.name];
  for (Item& item : items) {
    if (counts[item.name] > 1) item.name += "@" + file.position_name(item.home);
  }
}

std::vector<Fact> facts_of_value(const RuleFile& file, const std::vector<Item>& items,
                                 const std::string& word) {
  std::vector<Fact> facts;
  const std::string value = upper_case(word);
  for (const Item& item : items) {
    if (upper_case(item.name) == value || item.name.starts_with(value + "@"))
      facts.insert(facts.end(), item.facts.begin(), item.facts.end());
  }
  const auto has_value = [&](const Domain& domain) { return domain.numbers.contains(value); };
  if (facts.empty() && std::ranges::none_of(file.domains, has_value))
    throw InputError(format_text("--pattern names {}, which is no value", in_quotes(word)));
  return facts;
}

std::vector<Fact> facts_of_position(const RuleFile& file, const std::string& word) {
  const std::optional<int> position = file.find_position(word);
  if (!position)
    throw InputError(format_text("--pattern names {}, but the positions go from {} to {}",
                                 in_quotes(word), file.position_name(0),
                                 file.position_name(file.set.positions() - 1)));
  std::vector<Fact> facts;
  add_all_values(file.set, *position, facts);
  return facts;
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
  tell_namesakes_apart(file, division.items);
  return division;
}

Division by_positions(const RuleFile& file, const RuleSet& set) {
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
    item.name += (item.name.empty() ? "" : " ") + file.position_name(position);
    item.home = position;
    add_all_values(set, position, item.facts);
  }
  for (auto& [group, item] : items) division.items.push_back(std::move(item));
  for (std::vector<int>& payers : division.payers) {
    for (int& payer : payers) payer = groups[payer];
  }
  return division;
}

Division by_own_patterns(const RuleFile& file, const RuleSet& set, const Orbits& orbits,
                         const std::vector<OwnPattern>& sum) {
  const bool has_values = sum[0].noun == "values";
  Division division = has_values ? by_values(file, set, orbits) : by_positions(file, set);
  const std::vector<Item> parts = std::exchange(division.items, {});
  std::map<std::pair<int, int>, const OwnPattern*> owners;
  for (const OwnPattern& pattern : sum) {
    Item& item =
        division.items.emplace_back(Item{format_text("{}", fmt::join(pattern.items, " "))});
    for (const std::string& word : pattern.items) {
      for (const Fact fact :
           has_values ? facts_of_value(file, parts, word) : facts_of_position(file, word)) {
        if (owners.try_emplace({fact.position, fact.value}, &pattern).first->second != &pattern)
          throw InputError(
              format_text("--pattern has {} in two databases of one sum, which could "
                          "then overestimate; part them with ; in place of +",
                          in_quotes(word)));
        item.facts.push_back(fact);
      }
    }
  }
  return division;
}

}  // namespace puzzlesolve::rules
