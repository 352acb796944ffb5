// Costs are split by what stands at one of a rule's positions (Yang, Culberson, Holte, Zahavi and
// Felner, 2008).
#include "puzzles/rules/patterns/schemes.hpp"

#include "puzzles/rules/logic/invariants.hpp"
#include "puzzles/rules/patterns/divisions.hpp"
#include "puzzles/rules/patterns/rule_abstraction.hpp"
#include "support/bytes.hpp"
#include "support/errors.hpp"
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

/// It gives the ways to charge the rules' costs: whole, or to each rule's first or last payer.
std::vector<std::vector<int>> take_splits(Division& division) {
  std::vector<std::vector<int>> splits(3);
  for (const std::vector<int>& payers : std::exchange(division.payers, {})) {
    splits[1].push_back(payers.empty() ? -1 : payers.front());
    splits[2].push_back(payers.empty() ? -1 : payers.back());
  }
  splits.erase(std::unique(splits.begin(), splits.end()), splits.end());
  return splits;
}

/// It adds a scheme for each split, and for either end of the items.
void add_schemes(const std::shared_ptr<const Subject>& subject, Division division,
                 PatternCandidates& candidates) {
  if (division.items.empty()) return;
  const std::vector<std::vector<int>> splits = take_splits(division);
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

bool trusts_promises(const RuleBook& book, const Values& start, const Budget& budget) {
  return book.has_promises && promises_hold(book.set, book.set.rules, start, budget);
}

std::shared_ptr<const Subject> subject_of(const RuleBook& book, const Values& start, Meter& meter) {
  return std::make_shared<const Subject>(Subject{trusts_promises(book, start, meter.budget)
                                                     ? book.set.with_promises_tested(meter)
                                                     : book.set.copy(meter),
                                                 book.value_counts_for(start)});
}

std::vector<PatternDatabase> own_sum(const RuleScheme& scheme, const std::vector<OwnPattern>& sum,
                                     std::uint64_t states, unsigned threads, Budget& budget) {
  std::vector<PatternDatabase> databases;
  for (std::size_t item = 0; item < sum.size(); ++item) {
    Meter meter(budget);
    const std::unique_ptr<Abstraction> abstraction = scheme.abstraction(item, item + 1, meter);
    if (!abstraction)
      throw InputError(
          format_text("no database can be made of {}, since the rules would not run "
                      "backwards on so little of a state",
                      in_quotes(scheme.describe(item, item + 1))));
    databases.emplace_back(*abstraction, sum[item].nearest.value_or(2 * states), threads, budget);
  }
  return databases;
}

/// A sum is made with each split of the costs, and the one with the highest estimates stays.
ChosenPatterns make_own(const RuleBook& book, const std::shared_ptr<const Subject>& subject,
                        const PatternKind& kind, unsigned threads, Budget& budget) {
  const std::vector<std::vector<std::uint32_t>> samples = sample_states(*subject, budget);
  ChosenPatterns chosen;
  std::vector<std::vector<std::string>> in_words;
  for (const std::vector<OwnPattern>& sum : *kind.own) {
    Division division = by_own_patterns(book.file, subject->set, book.orbits, sum);
    const std::vector<std::vector<int>> splits = take_splits(division);
    std::vector<PatternDatabase>& best = chosen.sums.emplace_back();
    Cost highest = -1;
    for (const std::vector<int>& payers : splits) {
      if (payers.empty() != (sum.size() == 1) && splits.size() > 1) continue;
      std::vector<PatternDatabase> databases =
          own_sum(RuleScheme(subject, division, payers), sum, kind.states, threads, budget);
      Cost total = 0;
      for (const PatternDatabase& database : databases) {
        for (const auto& facts : samples) total += database.cost_of(facts) % dead_end;
      }
      if (total > highest) best = std::move(databases);
      highest = std::max(highest, total);
    }
    std::vector<std::string>& words = in_words.emplace_back();
    for (std::size_t item = 0; item < sum.size(); ++item)
      words.push_back(with_size(sum[item].noun + " " + division.items[item].name, best[item].states,
                                best[item].is_complete()));
  }
  chosen.description = largest_of(in_words);
  return chosen;
}

}  // namespace

PatternCandidates pattern_candidates(const RuleBook& book, const Values& start, Meter& meter) {
  const std::shared_ptr<const Subject> subject = subject_of(book, start, meter);
  PatternCandidates made{.samples = sample_states(*subject, meter.budget)};
  add_schemes(subject, by_values(book.file, subject->set, book.orbits), made);
  // Where values are only moved about, a dropped position would let any of them in.
  if (made.schemes.empty() || std::ranges::count(book.orbits.keeps_counts, false) > 0)
    add_schemes(subject, by_positions(book.file, subject->set), made);
  return made;
}

PatternOrder pattern_order(const RuleBook& book, const Values& start, const PatternKind& kind,
                           const Budget& budget) {
  const auto choose = [&book, &kind, start](unsigned threads, Meter& meter) {
    return kind.own != nullptr
               ? make_own(book, subject_of(book, start, meter), kind, threads, meter.budget)
               : choose_patterns(pattern_candidates(book, start, meter), kind.states, threads,
                                 meter.budget);
  };
  ByteWriter key;
  key(book.hash, trusts_promises(book, start, budget), book.value_counts_for(start).counts);
  // The names in a pattern mean what this file makes them mean.
  if (kind.own != nullptr)
    key(std::string(kind.options), book.file.picture.names, book.file.picture.spellings);
  return {checksum(key.bytes()), kind.states, choose, book.short_name()};
}

}  // namespace puzzlesolve::rules
