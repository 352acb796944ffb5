#include "puzzles/rules/pieces/piece_estimate.hpp"

#include <set>

#include "support/random.hpp"

namespace puzzlesolve::rules {
namespace {

double bytes_of_table(const PiecePattern& pattern) {
  constexpr double cache_line = 64;
  return std::ceil(pattern.entries() / cache_line) * cache_line;
}

/// Where pieces take each other's slots, only a long walk gives a state that is sure to be lawful.
void randomise(const PieceModel& model, Locations& state, Random& random) {
  if (!model.permutes) {
    for (std::size_t piece = 0; const PieceOrbit& orbit : model.orbits)
      state[piece++] =
          static_cast<Location>(orbit.first_location + random.below(orbit.orientations));
    return;
  }
  // Few rules apply at a time where there is a blank.
  const std::size_t tries = model.blank ? 20 * model.rules.size() : 30;
  for (std::size_t left = tries + random.below(2); left > 0; --left) {
    const PieceRule& rule = model.rules[random.below(model.rules.size())];
    if (!all_hold(rule.tests, state)) continue;
    for (std::size_t piece = 0; piece < model.pieces.size(); ++piece)
      state[piece] = rule.to[state[piece]];
  }
}

Cost cost_of_term(const PieceEstimate::Term& term, const Locations& state) {
  Cost sum = 0;
  for (const PieceLookup& lookup : term.lookups)
    sum += PieceEstimate::cost_of_entry(*lookup.entry_of(state, unmoved_locations));
  return sum;
}

/// Two views that show a sum the same pieces would read the same entries' costs.
std::vector<PieceEstimate::Term> all_terms(const PieceModel& model, const Outlook& outlook,
                                           const std::vector<PieceSum>& sums,
                                           const std::uint8_t* tables) {
  std::vector<PieceEstimate::Term> terms;
  for (const PieceSum& sum : sums) {
    std::vector<std::pair<PiecePattern, const std::uint8_t*>> parts;
    for (const std::vector<int>& pieces : sum.patterns)
      tables += static_cast<std::size_t>(
          bytes_of_table(parts.emplace_back(PiecePattern(model, pieces), tables).first));
    std::set<std::set<std::set<int>>> seen;
    for (const View& view : outlook.views) {
      std::set<std::set<int>> shown;
      for (const std::vector<int>& pieces : sum.patterns) {
        std::set<int> sources;
        for (const int piece : pieces) sources.insert(view.sources[piece]);
        shown.insert(sources);
      }
      if (!seen.insert(shown).second) continue;
      PieceEstimate::Term term{{}, false};
      for (const auto& [pattern, table] : parts) term.lookups.emplace_back(pattern, view, table);
      // Where the blank moves for free there and back, it changes no cost.
      const bool ignores_blank =
          model.blank && sum.charging != Charging::whole && outlook.can_undo_rules;
      for (PieceLookup& lookup : term.lookups)
        lookup.watched_pieces &=
            ignores_blank ? ~(std::uint64_t{1} << *model.blank) : ~std::uint64_t{0};
      terms.push_back(term);
      if (!outlook.inverter) continue;
      for (PieceLookup& lookup : term.lookups) lookup.watched_pieces = ~std::uint64_t{0};
      terms.push_back({term.lookups, true});
    }
  }
  return terms;
}

}  // namespace

double bytes_of(const PieceModel& model, const std::vector<PieceSum>& sums) {
  double bytes = 0;
  for (const PieceSum& sum : sums) {
    for (const std::vector<int>& pieces : sum.patterns) bytes += bytes_of_table({model, pieces});
  }
  return bytes;
}

void fill_tables(const PieceModel& model, const std::vector<PieceSum>& sums, std::uint8_t* tables,
                 unsigned threads, Budget& budget) {
  for (const PieceSum& sum : sums) {
    for (const std::vector<int>& pieces : sum.patterns) {
      const PiecePattern pattern(model, pieces);
      fill_table({model, pattern, sum.charging}, tables, threads, budget);
      tables += static_cast<std::size_t>(bytes_of_table(pattern));
    }
  }
}

Outlook::Outlook(const PieceModel& model)
    : views(symmetric_views(model)),
      inverter(Inverter::of(model)),
      can_undo_rules(model.can_undo_rules()) {
  constexpr std::size_t sample_count = 400;
  Random random(1);
  for (Locations state = model.homes(); samples.size() < sample_count; samples.push_back(state))
    randomise(model, state, random);
}

PieceEstimate::PieceEstimate(const PieceModel& model, const Outlook& outlook,
                             const std::vector<PieceSum>& sums, const std::uint8_t* tables) {
  std::vector<Term> candidates = all_terms(model, outlook, sums, tables);
  std::vector<std::vector<Cost>> costs(candidates.size());
  for (const Locations& sample : outlook.samples) {
    Locations inverse = sample;
    if (outlook.inverter) outlook.inverter->invert(sample, unmoved_locations, inverse);
    // A dead end would outweigh all other samples, and so counts as nothing.
    for (std::size_t index = 0; const Term& term : candidates)
      costs[index++].push_back(cost_of_term(term, term.is_of_inverse ? inverse : sample) %
                               dead_end);
  }

  constexpr Cost least_gain = 3;
  std::vector<Cost> so_far(outlook.samples.size());
  const auto total_with = [&](const std::vector<Cost>& more) {
    return std::inner_product(more.begin(), more.end(), so_far.begin(), Cost{0}, std::plus(),
                              std::ranges::max);
  };
  Cost total = 0;
  for (std::size_t lookups = 0; !candidates.empty();) {
    const auto best = std::ranges::max_element(costs, {}, total_with);
    const Term& term = candidates[best - costs.begin()];
    if (lookups + term.lookups.size() > most_lookups ||
        (!terms.empty() && total_with(*best) < total + least_gain))
      break;
    total = total_with(*best);
    std::ranges::transform(so_far, *best, so_far.begin(), std::ranges::max);
    terms.emplace_back(term).first_lookup = lookups;
    lookups += term.lookups.size();
    if (term.is_of_inverse) inverter = outlook.inverter;
  }
  mean = static_cast<double>(total) / static_cast<double>(so_far.size());
}

Cost PieceEstimate::operator()(const Locations& state) const {
  Locations inverse;
  if (inverter) inverter->invert(state, unmoved_locations, inverse);
  Cost largest = 0;
  for (const Term& term : terms)
    largest = std::max(largest, cost_of_term(term, term.is_of_inverse ? inverse : state));
  return std::min(largest, dead_end);
}

}  // namespace puzzlesolve::rules
