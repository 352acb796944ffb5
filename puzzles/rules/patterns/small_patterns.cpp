#include "puzzles/rules/patterns/small_patterns.hpp"

#include <set>

#include "puzzles/rules/patterns/divisions.hpp"
#include "puzzles/rules/patterns/rule_abstraction.hpp"

namespace puzzlesolve::rules {
namespace {

using ItemSet = std::set<std::size_t>;

class SmallPatterns {
 public:
  SmallPatterns(const RuleBook& book, const Values& start, Budget& budget)
      : set_(book.set),
        budget_(budget),
        value_counts_(book.value_counts_for(start)),
        division_(by_values(book.file, set_, book.orbits)) {
    if (division_.items.empty()) division_ = by_positions(book.file, set_);
    for (const Rule& rule : set_.rules) {
      std::vector<bool>& touches = touches_.emplace_back(set_.sizes.size());
      for (const int position : rule.changed_positions()) touches[position] = true;
      for (const Fact fact : rule.test.facts) touches[fact.position] = true;
    }
  }

  std::vector<PatternDatabase> build(unsigned threads) {
    constexpr std::size_t most_items = 6;
    constexpr std::size_t most_databases = 40;
    const std::size_t items = division_.items.size();
    std::size_t size = 1;
    while (size < std::min(items, most_items) && database_of(neighbours_of(0, size + 1))) ++size;
    if (size == 1) return {};

    std::set<ItemSet> distinct;
    const std::size_t tries = std::max(items, 4 * most_databases);
    for (std::size_t index = 0; index < tries; ++index) {
      if (index < items || distinct.size() < most_databases)
        distinct.insert(neighbours_of(index % items, size));
    }
    const std::vector<ItemSet> patterns(distinct.begin(), distinct.end());
    std::vector<std::optional<PatternDatabase>> built(patterns.size());
    parallel_for(patterns.size(), threads,
                 [&](std::size_t index) { built[index] = database_of(patterns[index]); });
    std::vector<PatternDatabase> databases;
    for (std::optional<PatternDatabase>& database : built) {
      if (database) databases.push_back(std::move(*database));
    }
    return databases;
  }

 private:
  /// It adds the item that shares the most rules with those that it has, and draws lots at a tie.
  ItemSet neighbours_of(std::size_t first, std::size_t size) {
    ItemSet chosen = {first};
    std::vector<std::size_t> shared_rules(division_.items.size());
    for (std::size_t last = first; chosen.size() < size; chosen.insert(last)) {
      budget_.check();
      for (const std::vector<bool>& touches : touches_) {
        if (!touches[division_.items[last].home]) continue;
        for (std::size_t item = 0; item < shared_rules.size(); ++item)
          shared_rules[item] += touches[division_.items[item].home] ? 1 : 0;
      }
      std::pair<std::size_t, std::uint64_t> best;
      for (std::size_t item = 0; item < shared_rules.size(); ++item) {
        const std::pair claim{shared_rules[item], random_.next()};
        if (chosen.contains(item) || claim < best) continue;
        best = claim;
        last = item;
      }
    }
    return chosen;
  }

  [[nodiscard]] std::optional<PatternDatabase> database_of(const ItemSet& items) const {
    constexpr std::uint64_t most_states = 16'000;
    std::vector<Fact> kept = division_.always_kept;
    for (const std::size_t item : items)
      kept.insert(kept.end(), division_.items[item].facts.begin(),
                  division_.items[item].facts.end());
    Meter meter(budget_);
    const std::unique_ptr<Abstraction> abstraction = abstract(set_, value_counts_, kept, {}, meter);
    if (!abstraction) return std::nullopt;
    PatternDatabase database(*abstraction, most_states, 1, budget_);
    return database.is_complete() ? std::optional(std::move(database)) : std::nullopt;
  }

  const RuleSet& set_;
  Budget& budget_;
  ValueCounts value_counts_;
  Division division_;
  std::vector<std::vector<bool>> touches_;  ///< It goes by rule and position.
  Random random_{1};
};

}  // namespace

std::vector<PatternDatabase> small_patterns(const RuleBook& book, const Values& start,
                                            unsigned threads, Budget& budget) {
  // Each database compiles the rules anew.
  constexpr std::size_t most_rule_cells_to_compile = 400'000;
  if (book.set.rules.size() * start.size() > most_rule_cells_to_compile) return {};
  return SmallPatterns(book, start, budget).build(threads);
}

}  // namespace puzzlesolve::rules
