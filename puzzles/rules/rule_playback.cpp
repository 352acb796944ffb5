#include "puzzles/rules/rule_playback.hpp"

#include <ranges>

#include "input/move_words.hpp"
#include "puzzles/view_scripts.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

constexpr Drawing rules_drawing{"values", view_scripts::rules, line_of_labels};

/// A move that is given by its label has this added to the label's number.
constexpr MoveCode by_label = MoveCode{1} << 31;

/// Rules may share a label, and may branch. So a written solution can have several readings, and it
/// solves the puzzle if one of them does.
class RulePlayback : public Playback {
 public:
  RulePlayback(const RuleFile& file, const Values& start) : file_(file), readings_{{start, {}}} {
    scene_ = {.drawing = &rules_drawing,
              .values = file.scene_values(start),
              .sizes = {static_cast<std::uint32_t>(file.width)}};
    for (const Domain& domain : file.domains)
      scene_.labels.insert(scene_.labels.end(), domain.values.begin(), domain.values.end());
  }

  std::optional<std::string> play(MoveCode move) override {
    const std::vector<std::uint32_t> only = {move};
    std::map<Values, Reading> next;
    for (const std::uint32_t number :
         move < by_label ? only : file_.rules_by_label[move - by_label]) {
      const Rule& rule = file_.set.rules.at(number);
      for (const auto& [state, reading] : readings_) {
        if (!rule.test.matches(state.data())) continue;
        const Reading longer{reading.cost + rule.cost, steps_.size() + 1};
        const auto [known, is_new] = next.try_emplace(rule.applied_to(state), longer);
        if (!is_new && known->second.cost <= longer.cost) continue;
        known->second = longer;
        if (move >= by_label) steps_.push_back({number, reading.last_step});
        if (steps_.size() > most_steps || next.size() > most_readings)
          throw InputError(
              "these moves can be read in too many ways; give each rule a label of its own");
      }
    }
    if (next.empty()) return "no rule of that label applies";
    readings_ = std::move(next);
    show_best();
    return std::nullopt;
  }

  [[nodiscard]] bool at_goal() const override { return is_goal(best().first); }

  void settle(std::vector<MoveCode>& moves) const override {
    std::size_t step = best().second.last_step;
    for (MoveCode& move : std::views::reverse(moves)) {
      move = steps_[step - 1].rule;
      step = steps_[step - 1].previous;
    }
  }

 private:
  static constexpr std::size_t most_readings = 50'000;
  static constexpr std::size_t most_steps = 20'000'000;

  struct Reading {
    Cost cost = 0;
    std::size_t last_step = 0;  ///< counted from 1
  };
  struct Step {
    MoveCode rule;
    std::size_t previous;
  };

  [[nodiscard]] bool is_goal(const Values& state) const {
    return std::ranges::any_of(file_.set.goals,
                               [&](const Pattern& goal) { return goal.matches(state.data()); });
  }

  [[nodiscard]] const std::pair<const Values, Reading>& best() const {
    return *std::ranges::min_element(readings_, {}, [&](const auto& reading) {
      return std::pair(!is_goal(reading.first), reading.second.cost);
    });
  }

  void show_best() {
    const auto& [state, reading] = best();
    const SceneValues values = file_.scene_values(state);
    scene_.changed.clear();
    for (std::size_t position = 0; position < values.size(); ++position) {
      if (values[position] != scene_.values[position]) scene_.changed.push_back(position);
    }
    scene_.values = values;
    cost_ = reading.cost;
  }

  const RuleFile& file_;
  std::map<Values, Reading> readings_;
  std::vector<Step> steps_;
};

/// Else a misspelt label could pass for prose.
void refuse_near_label(const RuleFile& file, std::string_view word) {
  constexpr std::size_t most_tried = 1000;
  word = word.substr(0, word.find_first_of(" \t,;:=.!'\")]"));
  if (word.empty() || !is_letter(word[0]) ||
      input::meaning_of(word) != input::WordAboutMoves::unknown)
    return;
  std::vector<std::string> labels;
  for (const auto& [label, number] : file.label_numbers) {
    if (labels.size() == most_tried) break;
    if (label.size() > 2) labels.push_back(lower_case(label));
  }
  if (const std::string advice = suggestion(word, {labels.begin(), labels.end()}); !advice.empty())
    throw InputError("no rule has that label" + advice);
}

}  // namespace

std::unique_ptr<Playback> rule_playback(const RuleFile& file, const Values& start) {
  return std::make_unique<RulePlayback>(file, start);
}

std::optional<MoveCode> take_label(const RuleFile& file, std::string_view& text) {
  constexpr std::size_t longest_label = 1000;
  std::string word = upper_case(text.substr(0, text.substr(0, longest_label).find_first_of(" \t")));
  for (; !word.empty(); word.pop_back()) {
    const bool ends_word = word.size() == text.size() ||
                           !(is_letter(text[word.size()]) || is_digit(text[word.size()]));
    const auto label = ends_word ? file.label_numbers.find(word) : file.label_numbers.end();
    if (label == file.label_numbers.end()) continue;
    text.remove_prefix(word.size());
    return by_label + label->second;
  }
  refuse_near_label(file, text.substr(0, longest_label));
  return std::nullopt;
}

}  // namespace puzzlesolve::rules
