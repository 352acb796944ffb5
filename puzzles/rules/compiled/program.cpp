#include "puzzles/rules/compiled/program.hpp"

namespace puzzlesolve::rules {
namespace {

/// It gives one for each pair of chunks between which it copies.
std::vector<Shuffle> shuffles_for(const Pattern& effect) {
  std::vector<Shuffle> shuffles;
  const auto overwrite = [&](int position, std::optional<int> from) -> Shuffle& {
    const int to = position / chunk_bytes;
    auto shuffle = std::ranges::find_if(shuffles, [&](const Shuffle& one) {
      return one.to == to && one.from == from.value_or(one.from);
    });
    if (shuffle == shuffles.end()) {
      shuffle = shuffles.insert(shuffle, {{}, {}, {}, from.value_or(to), to});
      shuffle->kept.bytes.fill(0xFF);
      shuffle->picks.bytes.fill(Shuffle::no_pick);
    }
    shuffle->kept.bytes[position % chunk_bytes] = 0;
    return *shuffle;
  };
  for (const auto [position, source] : effect.links)
    overwrite(position, source / chunk_bytes).picks.bytes[position % chunk_bytes] =
        static_cast<std::uint8_t>(source % chunk_bytes);
  for (const auto [position, value] : effect.facts)
    overwrite(position, std::nullopt).constants.bytes[position % chunk_bytes] =
        static_cast<std::uint8_t>(value);
  return shuffles;
}

}  // namespace

Program::Program(const RuleSet& set, Meter& meter)
    : tests_(set.sizes, set.rules, meter, &Rule::test) {
  for (const Rule& rule : set.rules) {
    const std::vector<Shuffle> shuffles = shuffles_for(rule.effect);
    meter.add(2 * (shuffles.size() * sizeof(Shuffle) + sizeof(std::uint32_t) + sizeof(Cost)));
    shuffles_.insert(shuffles_.end(), shuffles.begin(), shuffles.end());
    first_shuffles_.push_back(static_cast<std::uint32_t>(shuffles_.size()));
    costs_.push_back(rule.cost);
  }
}

bool Program::take_random_step(ByteState& state, Random& random) const {
  std::vector<std::uint32_t> rules;
  for_each_rule(state, [&](std::uint32_t rule) { rules.push_back(rule); });
  if (rules.empty()) return false;
  apply(ByteState(state), rules[random.below(rules.size())], state);
  return true;
}

}  // namespace puzzlesolve::rules
