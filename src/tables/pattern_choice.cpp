#include "tables/pattern_choice.hpp"

#include <algorithm>
#include <numeric>

#include "support/words.hpp"

namespace puzzlesolve {
namespace {

/// This is a scheme's databases, and what they make of each sample.
struct PatternRow {
  const PatternScheme* scheme;
  std::vector<Cost> estimates;
  std::vector<PatternDatabase> databases = {};
  std::vector<std::string> descriptions = {};
  bool keeps_everything = false;
};

Cost total_of_larger(const std::vector<Cost>& some, const std::vector<Cost>& others) {
  return std::inner_product(some.begin(), some.end(), others.begin(), Cost{0}, std::plus(),
                            [](Cost one, Cost other) { return std::max(one, other); });
}

class RowBuilder {
 public:
  RowBuilder(const PatternCandidates& candidates, std::uint64_t states, unsigned threads,
             Budget& budget)
      : samples_(candidates.samples), states_(states), threads_(threads), budget_(budget) {}

  [[nodiscard]] PatternRow build(const PatternScheme& scheme) const {
    PatternRow row{&scheme, std::vector<Cost>(samples_.size())};
    const std::size_t most = scheme.splits_costs ? max_patterns / 2 : max_patterns / 4;
    for (std::size_t first = 0; first < scheme.items && row.databases.size() < most;) {
      auto [database, end] = grow(scheme, first);
      if (database) {
        const std::vector<Cost> costs = estimates_of(*database);
        for (std::size_t sample = 0; sample < costs.size(); ++sample) {
          Cost& estimate = row.estimates[sample];
          estimate =
              scheme.splits_costs ? estimate + costs[sample] : std::max(estimate, costs[sample]);
        }
        row.keeps_everything = end - first == scheme.items && database->is_complete();
        row.descriptions.push_back(
            with_size(scheme.describe(first, end), database->states, database->is_complete()));
        row.databases.push_back(std::move(*database));
      }
      first = end;
    }
    return row;
  }

 private:
  struct Grown {
    std::optional<PatternDatabase> database;
    std::size_t end;
  };

  /// A dead end would outweigh all other samples, and so counts as nothing.
  [[nodiscard]] std::vector<Cost> estimates_of(const PatternDatabase& database) const {
    std::vector<Cost> costs;
    costs.reserve(samples_.size());
    for (const auto& facts : samples_) costs.push_back(database.cost_of(facts) % dead_end);
    return costs;
  }

  [[nodiscard]] Cost total_of(const PatternDatabase& database) const {
    const std::vector<Cost> costs = estimates_of(database);
    return std::accumulate(costs.begin(), costs.end(), Cost{0});
  }

  /// It takes one item after another, for as long as the next database promises to fit.
  [[nodiscard]] Grown grow(const PatternScheme& scheme, std::size_t first) const {
    Grown grown{std::nullopt, first + 1};
    for (std::size_t end = first + 1; end <= scheme.items; ++end) {
      Meter meter(budget_);
      const std::unique_ptr<Abstraction> abstraction = scheme.abstraction(first, end, meter);
      if (!abstraction) break;
      PatternDatabase larger(*abstraction, 2 * states_, threads_, budget_);
      const bool fits = larger.is_complete();
      if (!fits && grown.database && total_of(larger) <= total_of(*grown.database)) break;
      const std::uint64_t size = larger.states;
      const std::uint64_t before = grown.database ? grown.database->states : 1;
      grown = {std::move(larger), end};
      const bool is_far_too_small = size * 32 < states_;
      if (!fits || (!is_far_too_small && size * size > 3 * states_ / 2 * before)) break;
    }
    return grown;
  }

  const std::vector<std::vector<std::uint32_t>>& samples_;
  std::uint64_t states_;
  unsigned threads_;
  Budget& budget_;
};

/// It gives the best, and a second if that raises the mean estimate enough to pay for its look-ups.
std::vector<PatternRow> best_rows(std::vector<PatternRow> rows, std::size_t samples) {
  std::vector<PatternRow> chosen;
  std::vector<Cost> so_far(samples);
  while (!rows.empty() && chosen.size() < 2) {
    const auto total = [&](const PatternRow& row) {
      return total_of_larger(row.estimates, so_far);
    };
    const auto best = std::ranges::max_element(rows, {}, total);
    if (!chosen.empty() && total(*best) * 100 <= total(chosen[0]) * 101) break;
    so_far = best->estimates;
    chosen.push_back(std::move(*best));
    rows.erase(best);
  }
  return chosen;
}

}  // namespace

std::string with_size(std::string_view kept, std::uint64_t states, bool is_complete) {
  return format_text("{} ({}{})", kept, is_complete ? "" : "the nearest ",
                     count_of(states, "state"));
}

std::string largest_of(const std::vector<std::vector<std::string>>& sums) {
  if (sums.empty()) return "none, as no abstraction could be searched backwards";
  std::string text = sums.size() > 1 ? "the largest of " : "";
  for (const std::vector<std::string>& sum : sums)
    text += format_text("{}{}", &sum == sums.data() ? "" : "; ", fmt::join(sum, " + "));
  return text;
}

ChosenPatterns choose_patterns(const PatternCandidates& candidates, std::uint64_t states,
                               unsigned threads, Budget& budget) {
  std::vector<PatternRow> tried;
  tried.reserve(candidates.schemes.size());
  for (const auto& scheme : candidates.schemes) tried.push_back({scheme.get(), {}});
  const RowBuilder trial(candidates, trial_states, 1, budget);
  parallel_for(tried.size(), threads,
               [&](std::size_t index) { tried[index] = trial.build(*tried[index].scheme); });

  ChosenPatterns chosen;
  std::vector<std::vector<std::string>> in_words;
  for (PatternRow& row : best_rows(std::move(tried), candidates.samples.size())) {
    if (states > trial_states)
      row = RowBuilder(candidates, states, threads, budget).build(*row.scheme);
    for (std::size_t index = 0; index < row.databases.size(); ++index) {
      if (!row.scheme->splits_costs || index == 0) {
        chosen.sums.emplace_back();
        in_words.emplace_back();
      }
      chosen.sums.back().push_back(std::move(row.databases[index]));
      in_words.back().push_back(row.descriptions[index]);
    }
    if (row.keeps_everything) break;
  }
  chosen.description = largest_of(in_words);
  return chosen;
}

}  // namespace puzzlesolve
