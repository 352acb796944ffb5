#include "puzzles/rules/search/piece_judge.hpp"

namespace puzzlesolve::rules {

PieceJudge::PieceJudge(const RuleEstimate& estimate, const ByteState& start, PairFilter filter,
                       detail::Weighting weighting, Budget& budget)
    : model_(*estimate.model()),
      estimate_(*estimate.pieces()),
      filter_(filter),
      weighting_(weighting),
      pieces_(model_.pieces.size()),
      rules_by_blank_(model_.blank ? model_.locations() : 1),
      path_(budget.memory()),
      candidates_(model_.rules.size()),
      hopefuls_(model_.rules.size()),
      ordered_terms_(estimate_.terms.size()),
      entries_(most_lookups * model_.rules.size()) {
  for (std::size_t location = 0; location < rules_by_blank_.size(); ++location) {
    for (MoveCode rule = 0; rule < model_.rules.size(); ++rule) {
      const std::vector<PieceTest>& tests = model_.rules[rule].tests;
      if (tests.empty() || tests[0].allowed[location]) rules_by_blank_[location].push_back(rule);
    }
  }
  describe_moves();
  path_.ensure(1);
  model_.locate(start.bytes(), path_[0].locations);
  read_all_entries(path_[0]);
}

void PieceJudge::describe_moves() {
  constexpr std::size_t most_listed = 4;
  std::map<LocationMap, std::size_t> effects;
  const auto number_of = [&](const LocationMap& map) {
    return effects.try_emplace(map, effects.size()).first->second;
  };
  for (const PieceRule& rule : model_.rules) {
    Move& move =
        moves_.emplace_back(Move{number_of(rule.to), number_of(model_.reversed(rule).to), {}});
    bool turns_pieces = false;
    for (const PieceOrbit& orbit : model_.orbits) {
      turns_pieces |= orbit.orientations > 1;
      for (int from = orbit.first_location; from < orbit.end(); ++from) {
        if (rule.to[from] != from) move.moved.push_back(static_cast<Location>(from));
      }
    }
    if (turns_pieces || move.moved.size() > most_listed) move.moved.clear();
  }
}

void PieceJudge::descend_unjudged(std::size_t depth, MoveCode rule) {
  descend(depth, {rule, 0, 0, 0});
  read_all_entries(path_[depth + 1]);
}

void PieceJudge::read_all_entries(Node& node) const {
  Locations inverse;
  if (estimate_.inverter) estimate_.inverter->invert(node.locations, unmoved_locations, inverse);
  for (std::size_t index = 0; const Term& term : estimate_.terms) {
    for (const PieceLookup& lookup : term.lookups)
      node.entries[index++] =
          *lookup.entry_of(term.is_of_inverse ? inverse : node.locations, unmoved_locations);
  }
}

bool PieceJudge::may_be_goal(std::size_t depth) {
  return std::ranges::any_of(model_.goals, [&](const std::vector<PieceTest>& goal) {
    return all_hold(goal, path_[depth].locations);
  });
}

void PieceJudge::order_terms(const Node& parent) {
  std::array<unsigned, most_lookups> ranks;
  const std::size_t count = estimate_.terms.size();
  for (std::size_t index = 0; index < count; ++index) {
    const Term& term = estimate_.terms[index];
    const auto* const entries = &parent.entries[term.first_lookup];
    // A move can change the inverse's cost by much, so that tells less about the children.
    const unsigned promise = 2 * std::accumulate(entries, entries + term.lookups.size(), 0U) +
                             (term.is_of_inverse ? 0 : 1);
    ranks[index] = static_cast<unsigned>((promise + 1) * most_lookups - index);
  }
  // Counting the higher ranks takes no branch that could be mispredicted.
  for (std::size_t index = 0; index < count; ++index) {
    const auto is_higher = [&](unsigned rank) { return rank > ranks[index]; };
    ordered_terms_[std::count_if(ranks.begin(), ranks.begin() + count, is_higher)] =
        &estimate_.terms[index];
  }
}

std::size_t PieceJudge::list_children(const Parent& parent, JudgedChild* children) {
  const Node& node = path_[parent.depth];
  for (std::size_t piece = 0; piece < pieces_; ++piece)
    piece_at_[node.locations[piece]] = static_cast<std::uint8_t>(piece);
  const std::size_t way_back = parent.depth > 0 ? moves_[parent.last - 1].undoing_effect : SIZE_MAX;
  const std::vector<MoveCode>& rules =
      rules_by_blank_[model_.blank ? node.locations[*model_.blank] : 0];
  std::size_t count = 0;
  for (std::uint32_t index = 0; index < rules.size(); ++index) {
    const MoveCode rule = rules[index];
    const Move& move = moves_[rule];
    if (!filter_.after(parent.last, rule) || move.effect == way_back) continue;
    Candidate& candidate = candidates_[count];
    candidate.move = &model_.rules[rule].to;
    candidate.moved_pieces = move.moved.empty() ? ~std::uint64_t{0} : 0;
    for (const Location from : move.moved)
      candidate.moved_pieces |= std::uint64_t{1} << piece_at_[from];
    candidate.has_inverse = false;
    candidate.child = &(children[count] = {rule, index, parent.g + model_.rules[rule].cost, 0});
    hopefuls_[count++] = &candidate;
  }

  // Few hopefuls consult several terms at once, so that enough cache misses overlap.
  constexpr std::size_t terms_at_once = 5;
  order_terms(node);
  std::span<const Term* const> left = ordered_terms_;
  for (std::size_t hopefuls = count; !left.empty() && hopefuls > 0;) {
    const std::size_t taken = std::clamp<std::size_t>(terms_at_once / hopefuls, 1, left.size());
    hopefuls = consult(left.first(taken), hopefuls, node, parent.hopeless_f);
    left = left.subspan(taken);
  }
  return count;
}

std::size_t PieceJudge::consult(std::span<const Term* const> terms, std::size_t hopefuls,
                                const Node& parent, Cost hopeless_f) {
  const std::uint8_t** entry = entries_.data();
  for (Candidate* const hopeful : std::span(hopefuls_.data(), hopefuls)) {
    for (const Term* const term : terms) {
      if (term->is_of_inverse && !std::exchange(hopeful->has_inverse, true))
        estimate_.inverter->invert(parent.locations, *hopeful->move, hopeful->inverse);
      const Locations& state = term->is_of_inverse ? hopeful->inverse : parent.locations;
      const LocationMap& move = term->is_of_inverse ? unmoved_locations : *hopeful->move;
      for (const std::uint8_t* of_parent = &parent.entries[term->first_lookup];
           const PieceLookup& lookup : term->lookups) {
        const bool stands = (hopeful->moved_pieces & lookup.watched_pieces) == 0;
        detail::prefetch(*entry++ = stands ? of_parent : lookup.entry_of(state, move));
        ++of_parent;
      }
    }
  }
  entry = entries_.data();
  std::size_t left = 0;
  for (Candidate* const hopeful : std::span(hopefuls_.data(), hopefuls)) {
    JudgedChild& child = *hopeful->child;
    Cost h = child.h;
    for (const Term* const term : terms) {
      Cost sum = 0;
      for (std::uint8_t& kept : std::span(&child.entries[term->first_lookup], term->lookups.size()))
        sum += PieceEstimate::cost_of_entry(kept = **entry++);
      h = std::max(h, sum);
    }
    child.h = std::min(h, dead_end);
    hopefuls_[left] = hopeful;
    left += weighting_.f(child.g, child.h) < hopeless_f ? 1 : 0;
  }
  return left;
}

}  // namespace puzzlesolve::rules
