// Costs are split by what stands at one of a rule's positions (Yang, Culberson, Holte, Zahavi and
// Felner, 2008).
#include "puzzles/rules/patterns/schemes.hpp"

#include "puzzles/rules/logic/invariants.hpp"
#include "puzzles/rules/patterns/divisions.hpp"
#include "puzzles/rules/patterns/rule_abstraction.hpp"
#include "support/bytes.hpp"
#include "support/random.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

/// What the databases are made for.
struct Subject {
  RuleSet set;
  ValueCounts value_counts;
};

class RuleScheme : public PatternScheme {
 public:
  /// Without `payers`, by rule, costs are not split.
  RuleScheme(std::shared_ptr<const Subject> subject, Division division, std::vector<int> payers)
      : subject_(std::move(subject)), division_(std::move(division)), payers_(std::move(payers)) {
    items = division_.items.size();
    splits_costs = !payers_.empty();
  }

  [[nodiscard]] std::unique_ptr<Abstraction> abstraction(std::size_t first, std::size_t end,
                                                         Meter& meter) const override {
    std::vector<Fact> own;
    for (const Item& item : std::span(division_.items).subspan(first, end - first))
      own.insert(own.end(), item.facts.begin(), item.facts.end());
    std::vector<Fact> kept = own;
    kept.insert(kept.end(), division_.always_kept.begin(), division_.always_kept.end());
    return abstract(subject_->set, subject_->value_counts, kept,
                    splits_costs ? std::optional(CostShare{payers_, own}) : std::nullopt, meter);
  }

  [[nodiscard]] std::string describe(std::size_t first, std::size_t end) const override {
    std::string text(division_.noun);
    for (std::size_t index = first; index < end; ++index) text += " " + division_.items[index].name;
    return text;
  }

 private:
  std::shared_ptr<const Subject> subject_;
  Division division_;
  std::vector<int> payers_;
};

/// From either end of the items: with whole costs, or split by each rule's first or last payer.
void add_schemes(const std::shared_ptr<const Subject>& subject, Division division,
                 PatternCandidates& candidates) {
  if (division.items.empty()) return;
  std::vector<std::vector<int>> splits(3);
  for (const std::vector<int>& payers : std::exchange(division.payers, {})) {
    splits[1].push_back(payers.empty() ? -1 : payers.front());
    splits[2].push_back(payers.empty() ? -1 : payers.back());
  }
  splits.erase(std::unique(splits.begin(), splits.end()), splits.end());
  for (int end = 0; end < 2; ++end) {
    for (const std::vector<int>& payers : splits)
      candidates.schemes.push_back(std::make_unique<RuleScheme>(subject, division, payers));
    std::ranges::reverse(division.items);
  }
}

/// Along a random walk away from a goal, which begins again where it is stuck.
std::vector<std::vector<std::uint32_t>> sample_states(const Subject& subject, Budget& budget) {
  const RuleSet& set = subject.set;
  Values goal = first_goal_state(set);
  for_each_goal_state(set, subject.value_counts, [&](const Values& state) {
    goal = state;
    return false;
  });
  constexpr std::size_t sample_count = 400;
  constexpr std::uint64_t mean_steps = 40;
  const std::size_t most_backward_rules = 4 * set.rules.size() + 2000;
  Meter meter(budget);
  const std::optional<RuleSet> backward = set.reversed(most_backward_rules, meter);
  const Program program(backward ? *backward : set, meter);
  const std::vector<std::uint32_t> first_facts = set.first_facts();
  Random random(1);
  ByteState state(goal);
  std::vector<std::vector<std::uint32_t>> samples(sample_count);
  for (std::vector<std::uint32_t>& facts : samples) {
    budget.check();
    for (auto steps = mean_steps / 2 + random.below(mean_steps); steps > 0; --steps) {
      if (!program.take_random_step(state, random)) state = ByteState(goal);
    }
    for (int position = 0; position < set.positions(); ++position)
      facts.push_back(first_facts[position] + state[position]);
  }
  return samples;
}

}  // namespace

PatternOrder pattern_order(const RuleBook& book, const Values& start, std::uint64_t states,
                           const Budget& budget) {
  const bool trusts_promises =
      book.has_promises && promises_hold(book.set, book.set.rules, start, budget);
  const ValueCounts value_counts = book.set.has_open_goal()
                                       ? ValueCounts(book.set.sizes, book.orbits, start)
                                       : ValueCounts(book.set.sizes);
  const auto candidates = [&book, trusts_promises, value_counts](Meter& meter) {
    const auto subject = std::make_shared<const Subject>(
        Subject{trusts_promises ? book.set.with_promises_tested(meter) : book.set.copy(meter),
                value_counts});
    PatternCandidates made{.samples = sample_states(*subject, meter.budget)};
    add_schemes(subject, by_values(book.file, subject->set, book.orbits), made);
    // Where values are only moved about, a dropped position would let any of them in.
    if (made.schemes.empty() || std::ranges::count(book.orbits.keeps_counts, false) > 0)
      add_schemes(subject, by_positions(subject->set), made);
    return made;
  };
  return {checksum(ByteWriter()(book.hash, trusts_promises, value_counts.counts).bytes()), states,
          candidates, book.short_name()};
}

}  // namespace puzzlesolve::rules
