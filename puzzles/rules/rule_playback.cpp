#include "puzzles/rules/rule_playback.hpp"

#include <ranges>

#include "model/moves/written_moves.hpp"
#include "puzzles/view_scripts.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

/// It gives the values parted by spaces, as a start is written.
std::string line_of_values(const Scene& scene, TextStyle style) {
  std::string line;
  for (std::size_t index = 0; index < scene.values.size(); ++index) {
    if (scene.picture->is_implied[index]) continue;
    const std::string& label = scene.labels[scene.values[index]];
    const bool has_changed = std::ranges::count(scene.changed, index) > 0;
    line += (index == 0 ? "" : " ") + (has_changed ? style.styled(label, "1;33") : label);
  }
  return line;
}

constexpr Drawing rules_drawing{"values", view_scripts::rules, line_of_values};

/// A move that is given by its label has this added to the label's number.
constexpr MoveCode by_label = MoveCode{1} << 31;

/// Rules may share a label, and may branch. So a written solution can have several readings, and it
/// solves the puzzle if one of them does.
class RulePlayback : public Playback {
 public:
  RulePlayback(const RuleFile& file, const Values& start) : file_(file), readings_{{start, 0}} {
    scene_ = {.drawing = &rules_drawing,
              .values = file.scene_values(start),
              .sizes = {static_cast<std::uint32_t>(file.width)},
              .goal = file.set.has_open_goal() ? SceneValues()
                                               : file.scene_values(first_goal_state(file.set)),
              .picture = &file.picture};
    for (const Domain& domain : file.domains)
      scene_.labels.insert(scene_.labels.end(), domain.values.begin(), domain.values.end());
  }

  std::optional<std::string> play(MoveCode move) override {
    const std::span<const std::uint32_t> rules =
        move < by_label ? std::span(&move, 1) : rules_labelled(move);
    std::map<Values, Cost> next;
    std::size_t work = rules.size() * readings_.size();
    for (const std::uint32_t number : rules) {
      const Rule& rule = file_.set.rules.at(number);
      for (const auto& [state, cost] : readings_) {
        if (work > most_work)
          throw InputError(
              format_text("these moves can be read in too many ways; say which rule of the label "
                          "is meant, as in {}",
                          in_quotes(file_.full_name(number))));
        if (!rule.test.matches(state.data())) continue;
        work += work_of_a_reading + state.size() / 8;
        Cost& cheapest = next.try_emplace(rule.applied_to(state), cost + rule.cost).first->second;
        cheapest = std::min(cheapest, cost + rule.cost);
      }
    }
    if (next.empty())
      return move < by_label ? "that rule does not apply" : "no rule of that label applies";
    readings_ = std::move(next);
    show_best();
    return std::nullopt;
  }

  [[nodiscard]] bool at_goal() const override { return is_goal(best().first); }

  [[nodiscard]] MoveCode only_meaning(MoveCode move) const override {
    if (move < by_label) return move;
    const Values& state = best().first;
    for (const std::uint32_t rule : rules_labelled(move)) {
      if (!file_.set.rules[rule].test.matches(state.data())) continue;
      const std::string name = file_.name_at(state, rule);
      if (name == file_.written[file_.set.rules[rule].origin].label) return rule;
      throw InputError("several rules of that label apply; say which is meant, as in " +
                       in_quotes(name));
    }
    return move;
  }

 private:
  /// One move may take about so many tests of a rule, which is a fraction of a second.
  static constexpr std::size_t most_work = 8'000'000;
  static constexpr std::size_t work_of_a_reading = 60;

  [[nodiscard]] std::span<const std::uint32_t> rules_labelled(MoveCode move) const {
    return file_.rules_by_label[move - by_label];
  }

  [[nodiscard]] bool is_goal(const Values& state) const {
    return std::ranges::any_of(file_.set.goals,
                               [&](const Pattern& goal) { return goal.matches(state.data()); });
  }

  [[nodiscard]] const std::pair<const Values, Cost>& best() const {
    return *std::ranges::min_element(readings_, {}, [&](const auto& reading) {
      return std::pair(!is_goal(reading.first), reading.second);
    });
  }

  void show_best() {
    const auto& [state, cost] = best();
    const SceneValues values = file_.scene_values(state);
    scene_.changed.clear();
    for (std::size_t position = 0; position < values.size(); ++position) {
      if (values[position] != scene_.values[position]) scene_.changed.push_back(position);
    }
    scene_.values = values;
    cost_ = cost;
  }

  const RuleFile& file_;
  std::map<Values, Cost>
      readings_;  ///< the least cost of each state that the moves may have led to
};

/// `word` is the front of the text.
std::optional<MoveCode> take_full_name(const RuleFile& file, const std::string& word,
                                       std::string_view& text) {
  const std::size_t mark =
      word.rfind(file.choice_mark, word.find_first_of(",;", word.find(file.choice_mark)));
  const std::optional<std::uint32_t> label = file.find_label(word.substr(0, mark));
  if (mark == std::string::npos || !label) return std::nullopt;
  const std::vector<std::uint32_t>& rules = file.rules_by_label[*label];
  text.remove_prefix(mark + file.choice_mark.size());
  return rules[parse_integer(input::take_digits(text), "the number of the label's rule", 1,
                             std::ssize(rules)) -
               1];
}

/// Else a misspelt label could pass for prose.
void refuse_near_label(const RuleFile& file, std::string_view word) {
  constexpr std::size_t most_tried = 1000;
  word = word.substr(0, word.find_first_of(" \t,;:=.!'\")]"));
  if (word.empty() || !is_letter(word[0])) return;
  std::vector<std::string> labels;
  for (const auto& [label, number] : file.label_numbers) {
    if (labels.size() == most_tried) break;
    if (label.size() > 2) labels.push_back(lower_case(label));
  }
  if (const std::string advice = suggestion(word, {labels.begin(), labels.end()}); !advice.empty())
    throw InputError("no rule has that label" + advice);
}

std::optional<MoveCode> take_label(const RuleFile& file, std::string_view& text) {
  constexpr std::size_t longest_label = 1000;
  std::string word(text.substr(0, text.substr(0, longest_label).find_first_of(" \t")));
  if (const std::optional<MoveCode> rule = take_full_name(file, word, text)) return rule;
  for (; !word.empty(); word.pop_back()) {
    const std::string_view rest = text.substr(word.size());
    const bool ends_word = rest.empty() || !(is_letter(rest[0]) || is_digit(rest[0]));
    const std::optional<std::uint32_t> label = ends_word ? file.find_label(word) : std::nullopt;
    if (!label) continue;
    text = rest;
    return by_label + *label;
  }
  refuse_near_label(file, text.substr(0, longest_label));
  return std::nullopt;
}

}  // namespace

std::unique_ptr<Playback> rule_playback(const RuleFile& file, const Values& start) {
  return std::make_unique<RulePlayback>(file, start);
}

bool RuleWording::take_move(std::string_view& text, Notation /*notation*/,
                            std::vector<WrittenMove>& moves) const {
  const std::optional<MoveCode> label = take_label(file_, text);
  // Brackets only part moves here, so a count or a prime after one would be lost in silence.
  if (label && file_.is_twisty() && begins_with_any(text, ")]") &&
      begins_with_any(text.substr(1), "'0123456789"))
    throw InputError("a solution is written move by move, without groups in brackets");
  if (label) moves.push_back({.code = *label});
  return label.has_value();
}

std::string RuleWording::move_examples() const {
  return file_.set.rules.empty() ? "a rule's label"
                                 : in_quotes(file_.written[file_.set.rules[0].origin].label);
}

Values scrambled(const RuleFile& file, const std::string& moves, const Budget& budget) {
  const Values goal = first_goal_state(file.set);
  if (file.is_twisty())
    return permuted(goal, effect_of_sequence(plain_text(moves), file.twists, goal.size()));
  if (file.set.goals[0].facts.size() < goal.size())
    throw InputError("a scramble begins at the goal, so the goal must give every position a value");
  Replay replay{rule_playback(file, goal), Notation::blank, true};
  Input text = Input::of_text(moves, "--scramble", budget);
  replay_text(RuleWording(file, goal), text, {&replay, 1}, budget);
  if (!replay.illegal.empty()) throw input::Fault{replay.illegal};
  return file.values_of(replay.playback->scene().values);
}

}  // namespace puzzlesolve::rules
