#include "tables/pattern_database.hpp"

namespace puzzlesolve {

PatternDatabase::PatternDatabase(const Abstraction& abstraction, std::uint64_t most_states,
                                 unsigned threads, Budget& budget)
    : weights(abstraction.weights), slots(budget.memory()) {
  Buffer<Key> keys(budget.memory());
  std::vector<std::pair<Cost, std::size_t>> layers;  // each one's cost, and the end of its keys
  const auto keep = [&](Cost cost, std::span<const Key> layer) {
    for (std::size_t word = 0; word < layer.size(); word += abstraction.words)
      keys.push_back(abstraction.key_of(&layer[word]));
    layers.emplace_back(cost, keys.size());
  };
  if (const auto goals = abstraction.goals(most_states)) {
    constexpr std::uint64_t most_moves_a_state = 40;
    const SweepEnd end =
        sweep_by_cost(abstraction, *goals, {most_states, most_states * most_moves_a_state}, threads,
                      budget, keep);
    table.beyond = end.is_complete ? dead_end : end.beyond;
  }

  states = keys.size();
  table.homes = states * 5 / 3 + 1;
  table.unit = layers.empty() ? 1 : layers.back().first / (CostSlots::cost_mask + 1) + 1;
  slots.resize(table.homes + 3);
  table.slots = slots.data();
  for (std::size_t index = 0; const auto& [cost, end] : layers) {
    for (; index < end; ++index) {
      if (index % (1 << 16) == 0) budget.check();
      detail::prefetch(table.home_of(keys[std::min(index + 24, keys.size() - 1)]));
      insert(keys[index], cost);
    }
  }
}

void PatternDatabase::insert(Key key, Cost cost) {
  const auto place = static_cast<std::size_t>(table.slot_of(key) - table.slots);
  if (slots[place] != 0) return;
  slots[place] = CostSlots::tag_of(key) | static_cast<std::uint32_t>(cost / table.unit);
  if (place + 1 < slots.size()) return;
  slots.resize(slots.size() + 16);
  table.slots = slots.data();
}

Cost PatternDatabase::cost_of(std::span<const std::uint32_t> facts) const {
  Key key = 0;
  for (const std::uint32_t fact : facts) key += weights[fact];
  return table.cost_of(key);
}

}  // namespace puzzlesolve
