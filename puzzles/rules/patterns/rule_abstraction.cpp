#include "puzzles/rules/patterns/rule_abstraction.hpp"

#include <map>

#include "puzzles/rules/compiled/program.hpp"
#include "support/random.hpp"

namespace puzzlesolve::rules {
namespace {

/// From the real positions and values to the abstract ones.
class Mapping {
 public:
  Mapping(const std::vector<int>& real_sizes, const std::vector<Fact>& kept) {
    for (const int size : real_sizes) values_.emplace_back(size, 0);
    for (const auto [position, value] : kept) values_[position][value] = 1;
    for (std::vector<int>& values : values_) {
      int next = std::ranges::count(values, 0) > 0 ? 1 : 0;
      for (int& value : values) value = value == 0 ? 0 : next++;
      positions_.push_back(next > 1 ? static_cast<int>(sizes.size()) : -1);
      if (next > 1) sizes.push_back(next);
    }
  }

  [[nodiscard]] bool keeps(int position) const {
    return position >= 0 && positions_[position] >= 0;
  }
  [[nodiscard]] int of(int position) const { return positions_[position]; }
  [[nodiscard]] Fact of(Fact fact) const {
    return {of(fact.position), values_[fact.position][fact.value]};
  }

  [[nodiscard]] Pattern of_test(const Pattern& test) const {
    Pattern mapped;
    for (const Fact fact : test.facts) {
      if (keeps(fact.position)) mapped.facts.push_back(of(fact));
    }
    for (const auto [position, source] : test.links) {
      if (keeps(position) && values_[position] == values_[source])
        mapped.links.push_back({of(position), of(source)});
    }
    return mapped;
  }

  /// A value from a dropped position may be any.
  [[nodiscard]] Pattern of_effect(const Pattern& effect, Choices& choices) const {
    Pattern mapped = of_test({effect.facts});
    std::map<int, std::vector<int>> by_source;
    for (const auto [position, source] : effect.links) {
      if (!keeps(position)) continue;
      if (keeps(source)) {
        mapped.links.push_back({of(position), of(source)});
      } else {
        by_source[source].push_back(of(position));
      }
    }
    for (auto& [source, positions] : by_source) choices.push_back(std::move(positions));
    return mapped;
  }

  [[nodiscard]] ValueCounts of(const ValueCounts& value_counts) const {
    ValueCounts mapped(sizes);
    std::map<int, int> orbits;  // each is numbered by its first position
    for (int position = 0; position < std::ssize(positions_); ++position) {
      if (!keeps(position)) continue;
      const auto [orbit, is_new] =
          orbits.try_emplace(value_counts.orbit_of[position], of(position));
      mapped.orbit_of[of(position)] = orbit->second;
      if (!is_new) continue;
      std::vector<int>& counts = mapped.counts[orbit->second];
      std::ranges::fill(counts, 0);
      for (int value = 0; const int count : value_counts.counts[orbit->first])
        counts[values_[position][value++]] += count;
    }
    return mapped;
  }

  std::vector<int> sizes;

 private:
  std::vector<int> positions_;  ///< -1 if it is dropped
  std::vector<std::vector<int>> values_;
};

class RuleAbstraction : public Abstraction {
 public:
  RuleAbstraction(RuleSet forward, const RuleSet& backward, ValueCounts value_counts, Meter& meter)
      : forward_(std::move(forward)),
        value_counts_(std::move(value_counts)),
        program_(backward, meter),
        packer_(forward_.sizes, true),
        first_facts_(forward_.first_facts()),
        is_paying_(first_facts_.back(), 1) {
    words = packer_.words();
    most_neighbours = backward.rules.size();
    has_costs = backward.has_costs();
    for (const Rule& rule : backward.rules)
      prices_.push_back({rule.cost, 0, forward_.rules[rule.origin].origin});
    Random random(first_facts_.back());
    for (std::size_t fact = 0; fact < first_facts_.back(); ++fact)
      own_weights_.push_back(random.next());
  }

  void weigh_real_facts(const std::vector<int>& real_sizes, const Mapping& mapping) {
    for (int position = 0; position < std::ssize(real_sizes); ++position) {
      for (int value = 0; value < real_sizes[position]; ++value)
        weights.push_back(
            mapping.keeps(position) ? own_weights_[number(mapping.of(Fact{position, value}))] : 0);
    }
  }

  void take_share(const CostShare& share, const Mapping& mapping) {
    has_costs = true;
    std::ranges::fill(is_paying_, 0);
    for (const Fact fact : share.paying) {
      if (mapping.keeps(fact.position)) is_paying_[number(mapping.of(fact))] = 1;
    }
    for (Price& price : prices_) {
      const int payer = share.payers[price.real_rule];
      if (mapping.keeps(payer)) {
        price.payer = mapping.of(payer);
      } else {
        price.cost = 0;
      }
    }
  }

  [[nodiscard]] std::optional<std::vector<Key>> goals(std::uint64_t most) const override {
    std::vector<Key> packed;
    const bool has_all = for_each_goal_state(forward_, value_counts_, [&](const Values& state) {
      packed.resize(packed.size() + words);
      packer_.pack(ByteState(state), &packed[packed.size() - words]);
      return packed.size() / words <= std::min<std::uint64_t>(most, 1 << 20);
    });
    return has_all ? std::optional(std::move(packed)) : std::nullopt;
  }

  [[nodiscard]] Key key_of(const Key* packed) const override {
    const ByteState state = packer_.unpack(packed);
    Key key = 0;
    for (int position = 0; position < forward_.positions(); ++position)
      key += own_weights_[number({position, state[position]})];
    return key;
  }

  Key* expand(std::span<const Key> states, Key* neighbours) const override {
    return program_.expand(
        packer_, states, neighbours, [&](std::uint32_t rule, const ByteState& before) {
          const Price& price = prices_[rule];
          return price.cost * is_paying_[number({price.payer, before[price.payer]})];
        });
  }

 private:
  struct Price {
    Cost cost;
    int payer;
    std::uint32_t real_rule;
  };

  [[nodiscard]] std::size_t number(Fact fact) const {
    return first_facts_[fact.position] + fact.value;
  }

  RuleSet forward_;
  ValueCounts value_counts_;
  Program program_;
  BitPacker packer_;
  std::vector<std::uint32_t> first_facts_;
  std::vector<std::uint8_t> is_paying_;  ///< by fact
  std::vector<Price> prices_;
  std::vector<Key> own_weights_;
};

}  // namespace

std::unique_ptr<Abstraction> abstract(const RuleSet& set, const ValueCounts& value_counts,
                                      const std::vector<Fact>& kept,
                                      const std::optional<CostShare>& share, Meter& meter) {
  const Mapping mapping(set.sizes, kept);
  if (mapping.sizes.empty()) return nullptr;
  const std::size_t most_rules = 4 * set.rules.size() + 2000;
  RuleSet forward{mapping.sizes};
  for (std::uint32_t index = 0; index < set.rules.size(); ++index) {
    const Rule& rule = set.rules[index];
    Choices choices;
    Rule mapped{
        .effect = mapping.of_effect(rule.effect, choices), .cost = rule.cost, .origin = index};
    if (mapped.effect.is_empty() && choices.empty()) continue;
    mapped.test = mapping.of_test(rule.test);
    if (!forward.add_branches(std::move(mapped), choices, most_rules, meter)) return nullptr;
  }
  for (const Pattern& goal : set.goals) forward.goals.push_back(mapping.of_test(goal));
  const std::optional<RuleSet> backward = forward.reversed(most_rules, meter);
  if (!backward) return nullptr;

  auto abstraction = std::make_unique<RuleAbstraction>(std::move(forward), *backward,
                                                       mapping.of(value_counts), meter);
  abstraction->weigh_real_facts(set.sizes, mapping);
  if (share) abstraction->take_share(*share, mapping);
  return abstraction;
}

}  // namespace puzzlesolve::rules
