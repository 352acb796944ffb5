// separate_parts: the pieces of rules that each change one small part of the state, as Hanoi's
// change one disc. A part is the positions that change together, and each setting that they can
// have is one of its locations.
#include "puzzles/rules/logic/invariants.hpp"
#include "puzzles/rules/pieces/piece_model.hpp"

namespace puzzlesolve::rules {
namespace {

class SeparateParts : public PieceModel {
 public:
  bool find(const RuleFile& file, const RuleSet& set) {
    if (std::ranges::count(set.rules, 0, &Rule::cost) > 0 || !find_parts(set)) return false;
    for (const Rule& rule : set.rules)
      rules.push_back({.to = unmoved_locations, .cost = rule.cost});
    goals.resize(set.goals.size());
    for (Part& part : parts_) {
      if (!add_piece(part, file, set)) return false;
    }
    return true;
  }

  bool locate(const std::uint8_t* state, Locations& found) const override {
    bool is_known = true;
    for (std::size_t piece = 0; const Part& part : parts_) {
      const int location = part.locations[part.setting_in(state)];
      is_known &= location != nowhere;
      found[piece++] = static_cast<Location>(location);
    }
    return is_known;
  }

  void place(const Locations& found, Values& state) const override {
    for (std::size_t piece = 0; const Part& part : parts_) {
      const auto setting =
          std::ranges::find(part.locations, found[piece++]) - part.locations.begin();
      part.put(static_cast<int>(setting), state);
    }
  }

 private:
  static constexpr int nowhere = -1;
  static constexpr int most_settings = 256;

  /// A setting is the number whose digits are the values at the part's positions.
  struct Part {
    struct Digit {
      int position;
      int size;
      int weight;
    };

    [[nodiscard]] int setting_in(const std::uint8_t* state) const {
      int setting = 0;
      for (const Digit& digit : digits) setting += state[digit.position] * digit.weight;
      return setting;
    }
    void put(int setting, Values& state) const {
      for (const Digit& digit : digits)
        state[digit.position] = static_cast<std::uint8_t>(setting / digit.weight % digit.size);
    }
    [[nodiscard]] bool has(int position) const {
      return std::ranges::count(digits, position, &Digit::position) > 0;
    }
    /// It keeps what the pattern says of this part alone.
    [[nodiscard]] Pattern share_of(Pattern pattern) const {
      std::erase_if(pattern.facts, [&](Fact fact) { return !has(fact.position); });
      std::erase_if(pattern.links,
                    [&](Link link) { return !has(link.position) || !has(link.source); });
      return pattern;
    }

    std::vector<Digit> digits;
    int settings = 1;
    std::vector<int> locations;  ///< They go by setting.
  };

  bool find_parts(const RuleSet& set) {
    std::vector<Link> joins;
    for (const Rule& rule : set.rules) {
      const std::vector<int> changed = rule.changed_positions();
      for (const int position : changed) joins.push_back({position, changed[0]});
      for (const Pattern* const pattern : {&rule.test, &rule.effect})
        joins.insert(joins.end(), pattern->links.begin(), pattern->links.end());
    }
    std::map<int, Part> by_group;
    for (int position = 0; const int group : groups_joined_by(set.positions(), joins)) {
      Part& part = by_group[group];
      part.digits.push_back({position, set.sizes[position], part.settings});
      part.settings *= set.sizes[position++];
      if (part.settings > most_settings) return false;
    }
    for (auto& [group, part] : by_group) parts_.push_back(std::move(part));
    return parts_.size() > 1 && parts_.size() <= max_slots;
  }

  /// For each setting it gives the one that the rule makes of it, if the test allows it.
  static std::vector<int> outcomes_of(const Rule& rule, const Part& part, int positions) {
    const Rule share{.test = part.share_of(rule.test), .effect = part.share_of(rule.effect)};
    std::vector<int> outcomes(part.settings, nowhere);
    Values state(positions);
    for (int setting = 0; setting < part.settings; ++setting) {
      part.put(setting, state);
      if (!share.test.matches(state.data())) continue;
      outcomes[setting] =
          share.effect.is_empty() ? setting : part.setting_in(share.applied_to(state).data());
    }
    return outcomes;
  }

  /// Only the settings that the rules connect with a goal get a location.
  bool add_piece(Part& part, const RuleFile& file, const RuleSet& set) {
    std::vector<std::vector<int>> by_rule;
    std::vector<Link> steps;
    for (const Rule& rule : set.rules) {
      for (int setting = 0;
           const int outcome : by_rule.emplace_back(outcomes_of(rule, part, set.positions()))) {
        if (outcome != nowhere && outcome != setting) steps.push_back({outcome, setting});
        ++setting;
      }
    }
    const std::vector<int> components = groups_joined_by(part.settings, steps);
    std::vector<std::vector<int>> by_goal;
    std::vector<bool> has_goal(part.settings);
    for (const Pattern& goal : set.goals) {
      for (const int setting :
           by_goal.emplace_back(outcomes_of({.test = goal}, part, set.positions()))) {
        if (setting != nowhere) has_goal[components[setting]] = true;
      }
    }

    const auto piece = static_cast<int>(pieces.size());
    PieceOrbit orbit{locations(), piece, 1, 0};
    for (const int component : components)
      part.locations.push_back(has_goal[component] ? orbit.first_location + orbit.orientations++
                                                   : nowhere);
    if (orbit.orientations == 0 || orbit.end() > max_locations) return false;
    orbits.push_back(orbit);
    pieces.push_back(
        {piece,
         (file.picture.names.empty() ? "@" : "") + file.position_name(part.digits[0].position),
         static_cast<Location>(orbit.first_location)});
    for (std::size_t goal = 0; goal < goals.size(); ++goal)
      add_test(by_goal[goal], part, goals[goal]);
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
      add_test(by_rule[rule], part, rules[rule].tests);
      if (!add_change(by_rule[rule], part, rules[rule])) return false;
    }
    return true;
  }

  void add_test(const std::vector<int>& outcomes, const Part& part,
                std::vector<PieceTest>& tests) const {
    PieceTest test{static_cast<int>(pieces.size()) - 1, {}};
    for (int setting = 0; setting < part.settings; ++setting) {
      if (outcomes[setting] != nowhere && part.locations[setting] != nowhere)
        test.allowed[part.locations[setting]] = true;
    }
    if (static_cast<int>(test.allowed.count()) < orbits.back().orientations) tests.push_back(test);
  }

  /// It returns false if the rule makes one setting of two, and so has no single way back.
  bool add_change(const std::vector<int>& outcomes, const Part& part, PieceRule& rule) const {
    std::bitset<max_locations> is_reached;
    bool changes = false;
    for (int setting = 0; setting < part.settings; ++setting) {
      const int from = part.locations[setting];
      if (from == nowhere || outcomes[setting] == nowhere) continue;
      const int to = part.locations[outcomes[setting]];
      if (is_reached[to]) return false;
      is_reached[to] = true;
      changes |= to != from;
      // A swap keeps the map one to one on the locations to which the rule does not apply.
      std::swap(rule.to[from], *std::ranges::find(rule.to, to));
    }
    if (changes) rule.moved_slots.push_back(orbits.back().first_slot);
    return true;
  }

  std::vector<Part> parts_;
};

}  // namespace

std::unique_ptr<PieceModel> separate_parts(const RuleFile& file, const RuleSet& set) {
  auto model = std::make_unique<SeparateParts>();
  return model->find(file, set) ? std::move(model) : nullptr;
}

}  // namespace puzzlesolve::rules
