// permuted_pieces: the pieces of rules that only rearrange values, as a cube's and sliding tiles'
// do. Positions whose values always travel together are the stickers of one piece, and the piece's
// location is the position of its first sticker.
#include <bit>

#include "puzzles/rules/logic/invariants.hpp"
#include "puzzles/rules/pieces/piece_model.hpp"

namespace puzzlesolve::rules {
namespace {

/// It gives the position to which each position's value goes.
using Targets = std::vector<int>;

/// A value that the rule tests and writes elsewhere has moved there.
std::optional<Targets> targets_of(Rule rule, int positions) {
  if (rule.test.facts.size() > 1 || !rule.test.links.empty()) return std::nullopt;
  for (const Fact fact : std::exchange(rule.effect.facts, {})) {
    if (rule.test.facts.empty() || fact.value != rule.test.facts[0].value) return std::nullopt;
    rule.effect.links.push_back({fact.position, rule.test.facts[0].position});
  }
  rule.test = {};
  const std::optional<std::vector<int>> sources = rule.as_permutation(positions);
  if (!sources) return std::nullopt;
  Targets targets(positions);
  for (int position = 0; position < positions; ++position) targets[(*sources)[position]] = position;
  return targets;
}

class PermutedPieces : public PieceModel {
 public:
  bool find(const RuleFile& file, const RuleSet& set) {
    permutes = true;
    for (const Rule& rule : set.rules) {
      std::optional<Targets> targets = targets_of(rule, set.positions());
      if (!targets) return false;
      moves_.push_back(std::move(*targets));
    }
    location_at_.assign(set.positions(), nowhere);
    std::vector<bool> is_taken(set.positions());
    const Wanted goal = wanted_by(set.goals[0]);
    for (int position = 0; position < set.positions(); ++position) {
      if (!is_taken[position] && !add_orbit(placings_from(position, is_taken), goal, file))
        return false;
    }
    if (!find_blank(set) || pieces.empty()) return false;
    for (std::size_t rule = 0; rule < moves_.size(); ++rule)
      add_rule(moves_[rule], set.rules[rule]);
    for (const Pattern& pattern : set.goals) add_goal(wanted_by(pattern));
    return true;
  }

  bool locate(const std::uint8_t* state, Locations& found) const override {
    std::uint64_t seen = 0;
    for (const Placing& placing : placings_) {
      for (const int piece : by_first_value_[placing.orbit][state[placing.positions[0]]]) {
        if (!shows(state, placing, stickers_[piece])) continue;
        if ((seen >> piece & 1) != 0) return false;
        seen |= std::uint64_t{1} << piece;
        found[piece] = static_cast<Location>(&placing - placings_.data());
      }
    }
    return std::popcount(seen) == std::ssize(pieces);
  }

  void place(const Locations& found, Values& state) const override {
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
      for (std::size_t sticker = 0; const int position : placings_[found[piece]].positions)
        state[position] = stickers_[piece][sticker++];
    }
  }

 private:
  static constexpr int nowhere = -1;

  /// It has the value that a goal wants at each position, if it wants any.
  using Wanted = std::vector<std::optional<std::uint8_t>>;
  /// These are the positions of a piece's stickers, when it has one location.
  struct Placing {
    std::vector<int> positions;
    int orbit = 0;
  };
  /// It has the placings of each slot.
  using Slots = std::vector<std::vector<Placing>>;

  static bool shows(const std::uint8_t* state, const Placing& placing, const Values& stickers) {
    for (std::size_t sticker = 1; sticker < stickers.size(); ++sticker) {
      if (state[placing.positions[sticker]] != stickers[sticker]) return false;
    }
    return true;
  }

  [[nodiscard]] Wanted wanted_by(const Pattern& goal) const {
    Wanted wanted(location_at_.size());
    for (const auto [position, value] : goal.facts)
      wanted[position] = static_cast<std::uint8_t>(value);
    return wanted;
  }

  /// It gives nothing unless the goal has a value for each sticker.
  static std::optional<Values> stickers_in(const Wanted& goal, const Placing& placing) {
    Values stickers;
    for (const int position : placing.positions) {
      if (!goal[position]) return std::nullopt;
      stickers.push_back(*goal[position]);
    }
    return stickers;
  }

  /// It follows two values through all moves, and gives the place of the second for each place of
  /// the first. It gives nothing unless each of them tells where the other is.
  [[nodiscard]] std::optional<Targets> companions(int first, int second) const {
    Targets beside(location_at_.size(), nowhere);
    std::vector<bool> is_beside(location_at_.size());
    beside[first] = second;
    is_beside[second] = true;
    for (std::vector<int> waiting = {first}; !waiting.empty();) {
      const int from = waiting.back();
      waiting.pop_back();
      for (const Targets& move : moves_) {
        const int companion = move[beside[from]];
        if (beside[move[from]] == companion) continue;
        if (beside[move[from]] != nowhere || is_beside[companion]) return std::nullopt;
        beside[move[from]] = companion;
        is_beside[companion] = true;
        waiting.push_back(move[from]);
      }
    }
    return beside;
  }

  /// It gives nothing for a position that never moves.
  Slots placings_from(int first, std::vector<bool>& is_taken) const {
    const auto keeps_it = [&](const Targets& move) { return move[first] == first; };
    if (std::ranges::all_of(moves_, keeps_it)) return {};
    std::vector<Targets> stickers;
    for (int other = first; other < std::ssize(is_taken); ++other) {
      if (is_taken[other]) continue;
      if (auto beside = companions(first, other)) stickers.push_back(std::move(*beside));
    }
    std::map<int, std::vector<Placing>> by_slot;
    for (std::size_t position = 0; position < is_taken.size(); ++position) {
      if (stickers[0][position] == nowhere) continue;
      Placing placing{{}, static_cast<int>(orbits.size())};
      for (const Targets& sticker : stickers) placing.positions.push_back(sticker[position]);
      for (const int taken : placing.positions) is_taken[taken] = true;
      by_slot[std::ranges::min(placing.positions)].push_back(placing);
    }
    Slots slots;
    for (auto& [position, placings] : by_slot) slots.push_back(std::move(placings));
    return slots;
  }

  /// It returns false if the orbit has equal pieces, or does not fit.
  bool add_orbit(Slots slots, const Wanted& goal, const RuleFile& file) {
    std::map<Values, int> looks;
    bool looks_alike_when_turned = true;
    for (const std::vector<Placing>& slot : slots) {
      for (const Placing& placing : slot) {
        const std::optional<Values> stickers = stickers_in(goal, placing);
        if (stickers) ++looks[*stickers];
        is_whole = is_whole && stickers;
        looks_alike_when_turned &= stickers && stickers == stickers_in(goal, slot[0]);
      }
    }
    if (slots.empty() || (looks_alike_when_turned && looks.size() == 1)) return true;

    const int first_slot = orbits.empty() ? 0 : orbits.back().first_slot + orbits.back().slots;
    const int orientations = looks_alike_when_turned ? 1 : static_cast<int>(slots[0].size());
    const PieceOrbit orbit{locations(), first_slot, static_cast<int>(slots.size()), orientations};
    if (orbit.end() > max_locations || first_slot + orbit.slots > max_slots) return false;
    orbits.push_back(orbit);
    by_first_value_.emplace_back(max_values);
    for (const std::vector<Placing>& slot : slots) {
      const auto first = static_cast<int>(placings_.size());
      for (int turn = 0; const Placing& placing : slot)
        location_at_[placing.positions[0]] = first + turn++ % orientations;
      placings_.insert(placings_.end(), slot.begin(), slot.begin() + orientations);
      const std::optional<Values> stickers = stickers_in(goal, slot[0]);
      if (!stickers) continue;
      if (looks[*stickers] * orientations > std::ssize(slot)) return false;
      const int position = slot[0].positions[0];
      const bool is_plain_value = orbits.size() == 1 && stickers->size() == 1 && !file.is_twisty();
      add_piece(first, *stickers,
                is_plain_value
                    ? file.domain_at(position).values[(*stickers)[0]]
                    : (file.picture.names.empty() ? "@" : "") + file.position_name(position));
    }
    return true;
  }

  void add_piece(int home, const Values& stickers, std::string name) {
    const int orbit = placings_[home].orbit;
    by_first_value_[orbit][stickers[0]].push_back(static_cast<int>(pieces.size()));
    stickers_.push_back(stickers);
    pieces.push_back({orbit, std::move(name), static_cast<Location>(home)});
  }

  /// It returns false unless all tests are for one piece, of one sticker.
  bool find_blank(const RuleSet& set) {
    for (const Rule& rule : set.rules) {
      for (const auto [position, value] : rule.test.facts) {
        const int location = location_at_[position];
        if (location == nowhere || placings_[location].positions.size() > 1) return false;
        const std::vector<int>& tested = by_first_value_[placings_[location].orbit][value];
        if (tested.empty() || blank.value_or(tested[0]) != tested[0]) return false;
        blank = tested[0];
      }
    }
    return true;
  }

  void add_rule(const Targets& move, const Rule& rule) {
    PieceRule& made = rules.emplace_back(PieceRule{.to = unmoved_locations, .cost = rule.cost});
    for (const Fact fact : rule.test.facts)
      made.tests.emplace_back(PieceTest{*blank, {}}).allowed[location_at_[fact.position]] = true;
    for (int from = 0; from < locations(); ++from) {
      const PieceOrbit& orbit = orbits[placings_[from].orbit];
      made.to[from] = static_cast<Location>(location_at_[move[placings_[from].positions[0]]]);
      const bool is_blanks = !made.tests.empty() && made.tests[0].allowed[from];
      if (made.to[from] != from && orbit.orientation_of(from) == 0 && !is_blanks)
        made.moved_slots.push_back(orbit.slot_of(from));
    }
  }

  /// A piece must stand where the goal shows it, since a state has no other that looks the same.
  void add_goal(const Wanted& goal) {
    std::vector<PieceTest>& tests = goals.emplace_back();
    for (int location = 0; location < locations(); ++location) {
      const std::optional<Values> stickers = stickers_in(goal, placings_[location]);
      if (!stickers) continue;
      for (const int piece : by_first_value_[placings_[location].orbit][(*stickers)[0]]) {
        if (stickers_[piece] == stickers)
          tests.emplace_back(PieceTest{piece, {}}).allowed[location] = true;
      }
    }
  }

  std::vector<Targets> moves_;
  std::vector<Placing> placings_;  ///< They go by location.
  std::vector<int> location_at_;   ///< It goes by the position of a piece's first sticker.
  std::vector<Values> stickers_;   ///< They go by piece.
  std::vector<std::vector<std::vector<int>>> by_first_value_;  ///< It has the pieces of each orbit.
};

}  // namespace

std::unique_ptr<PieceModel> permuted_pieces(const RuleFile& file, const RuleSet& set) {
  auto model = std::make_unique<PermutedPieces>();
  return model->find(file, set) ? std::move(model) : nullptr;
}

}  // namespace puzzlesolve::rules
