#include "puzzles/rules/search/scored_rules.hpp"

#include <map>

#include "puzzles/rules/patterns/small_patterns.hpp"
#include "puzzles/rules/search/rule_sweep.hpp"

namespace puzzlesolve::rules {
namespace {

/// So many keys are summed at once, in vector registers.
constexpr std::size_t patterns_at_once = 8;
constexpr Cost largest_term = 1 << 20;

/// It ties each of some equal positions to the one before it, so that a run of equal values counts
/// as progress wherever it stands.
Pattern with_chained_links(Pattern goal) {
  std::map<int, int> latest;
  for (Link& link : goal.links)
    link.source =
        std::exchange(latest.try_emplace(link.source, link.source).first->second, link.position);
  return goal;
}

}  // namespace

ScoredRules::ScoredRules(const RuleBook& book, const Values& start_values)
    : book_(book), start_values_(start_values), first_facts_(book.set.first_facts()) {
  constexpr std::size_t most_goals_to_score = 64;
  start.resize(book.packer.words());
  book.packer.pack(ByteState(start_values), start.data());
  for (const Pattern& goal : book.set.goals) {
    if (goals_.size() < most_goals_to_score) goals_.push_back(with_chained_links(goal));
  }
}

void ScoredRules::prepare_scores(Context& context) {
  patterns_ = small_patterns(book_, start_values_, context.setup.threads, context.budget);
  weights_.clear();
  for (std::size_t first = 0; first < patterns_.size(); first += patterns_at_once) {
    for (std::size_t fact = 0; fact < first_facts_.back(); ++fact) {
      for (std::size_t index = first; index < first + patterns_at_once; ++index)
        weights_.push_back(index < patterns_.size() ? patterns_[index].weights[fact] : 0);
    }
  }
  if (book_.backward && !book_.has_promises) list_states_near_goal(context);

  // These are measured nanoseconds.
  constexpr double per_node = 150;
  constexpr double per_lookup = 3;
  constexpr double per_weight = 0.25;
  constexpr double per_condition = 2;
  const auto positions = static_cast<double>(start_values_.size());
  nanoseconds_per_node =
      per_node + per_condition * positions * static_cast<double>(goals_.size()) +
      static_cast<double>(patterns_.size()) * (per_lookup + per_weight * positions);
}

void ScoredRules::list_states_near_goal(Context& context) {
  constexpr SweepLimits limits{.states = 300'000, .moves = 3'000'000};
  constexpr Cost most_cost = 1'000'000'000;
  Meter meter(context.budget);
  const RuleSweep sweep(book_, std::nullopt, meter);
  detail::KeyTable<NearState>& near_goal = near_goal_.emplace(context.budget);
  std::vector<Key> packed(words());
  const auto keep = [&](Cost cost, std::span<const Key> layer) {
    if (cost > most_cost) return;
    known_below = static_cast<guided::Score>(cost) + 1;
    for (std::size_t word = 0; word < layer.size(); word += sweep.words) {
      book_.packer.pack(ByteState(sweep.state_at(&layer[word])), packed.data());
      near_goal.claim(guided::hash_of(packed)).mark = known_below;
    }
  };
  sweep.run({limits.states / (words() / 8 + 1), limits.moves}, context.setup.threads,
            context.budget, keep);
}

void ScoredRules::add_children(guided::PackedState packed, guided::Children& children) const {
  const ByteState state = book_.packer.unpack(packed.data());
  ByteState child;
  book_.program.for_each_rule(state, [&](std::uint32_t rule) {
    book_.program.apply(state, rule, child);
    book_.packer.pack(child, children.add({rule, book_.program.cost_of(rule)}, words()));
  });
}

bool ScoredRules::is_goal(guided::PackedState state) const {
  return book_.goals.has_match(book_.packer.unpack(state.data()));
}

guided::Score ScoredRules::score(guided::PackedState packed) const {
  const Key hash = guided::hash_of(packed);
  if (near_goal_) near_goal_->prefetch(hash);
  const ByteState state = book_.packer.unpack(packed.data());
  const Cost guess = patterns_.empty() ? unmet_conditions(state) : sum_of_patterns(state);
  if (const NearState* const known = near_goal_ ? near_goal_->find(hash) : nullptr)
    return known->mark - 1;
  if (guess == dead_end) return guided::hopeless;
  return static_cast<guided::Score>(std::min<Cost>(known_below + guess, guided::hopeless - 1));
}

guided::Score ScoredRules::difference(guided::PackedState one, guided::PackedState other) const {
  const ByteState first = book_.packer.unpack(one.data());
  const ByteState second = book_.packer.unpack(other.data());
  guided::Score unequal = 0;
  for (std::size_t position = 0; position < start_values_.size(); ++position)
    unequal += first[position] != second[position] ? 1 : 0;
  return unequal;
}

Cost ScoredRules::sum_of_patterns(const ByteState& state) const {
  Cost sum = 0;
  for (std::size_t first = 0; first < patterns_.size(); first += patterns_at_once) {
    const Key* const weights = &weights_[first * first_facts_.back()];
    std::array<Key, patterns_at_once> keys{};
    for (std::size_t position = 0; position < start_values_.size(); ++position) {
      const Key* const row =
          weights + (first_facts_[position] + state[position]) * patterns_at_once;
#pragma GCC unroll 8
      for (std::size_t index = 0; index < patterns_at_once; ++index) keys[index] += row[index];
    }
    for (std::size_t index = first; index < std::min(first + patterns_at_once, patterns_.size());
         ++index) {
      const Cost cost = patterns_[index].table.cost_of(keys[index - first]);
      if (cost == dead_end) return dead_end;
      // Squares keep the search from leaving a few far items for last, when they disturb all
      // others.
      const Cost bounded = std::min(cost, largest_term);
      sum += bounded * bounded;
    }
  }
  return std::min(sum, dead_end - 1);
}

Cost ScoredRules::unmet_conditions(const ByteState& state) const {
  Cost fewest = max_positions;
  for (const Pattern& goal : goals_) {
    Cost unmet = 0;
    for (const auto [position, value] : goal.facts) unmet += state[position] != value ? 1 : 0;
    for (const auto [position, source] : goal.links)
      unmet += state[position] != state[source] ? 1 : 0;
    fewest = std::min(fewest, unmet);
  }
  return fewest;
}

}  // namespace puzzlesolve::rules
