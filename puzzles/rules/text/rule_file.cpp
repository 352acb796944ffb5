#include "puzzles/rules/text/rule_file.hpp"

#include <algorithm>
#include <span>

#include "input/spec.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {

std::string Domain::describe() const {
  if (next_stickers.empty() && all_digits(name.substr(0, name.find('N'))))
    return format_text("{} to {}", values.front(), values.back());
  constexpr std::size_t most_shown = 8;
  return format_text("{}{}",
                     fmt::join(std::span(values).first(std::min(most_shown, values.size())), ", "),
                     values.size() > most_shown ? " and more" : "");
}

void RuleFile::index_labels(Meter& meter) {
  constexpr std::size_t bytes_beside_label = 220;
  label_numbers.clear();
  rules_by_label.clear();
  for (std::uint32_t rule = 0; rule < set.rules.size(); ++rule) {
    WrittenRule& origin = written[set.rules[rule].origin];
    meter.add(bytes_beside_label + 2 * origin.label.size());
    const auto [number, is_new] = label_numbers.try_emplace(origin.label, rules_by_label.size());
    if (is_new) rules_by_label.emplace_back();
    origin.label_number = number->second;
    rules_by_label[number->second].push_back(rule);
    while (origin.label.find(choice_mark) != std::string::npos) choice_mark += '@';
  }
  for (const Rule& rule : set.rules) {
    const WrittenRule& origin = written[rule.origin];
    for (const std::string& label : origin.other_labels)
      label_numbers.try_emplace(label, origin.label_number);
    // A default label is written in small letters.
    if (!is_twisty()) label_numbers.try_emplace(upper_case(origin.label), origin.label_number);
  }
}

std::optional<std::uint32_t> RuleFile::find_label(std::string_view word) const {
  auto found = label_numbers.find(std::string(word));
  if (found == label_numbers.end() && !is_twisty()) found = label_numbers.find(upper_case(word));
  return found == label_numbers.end() ? std::nullopt : std::optional(found->second);
}

std::string RuleFile::position_name(int position) const {
  return picture.names.empty() ? std::to_string(position + 1) : picture.names[position];
}

std::optional<int> RuleFile::find_position(std::string_view word) const {
  if (const auto named = std::ranges::find(picture.names, word); named != picture.names.end())
    return static_cast<int>(named - picture.names.begin());
  const std::optional<std::int64_t> number = to_integer(word);
  if (number < 1 || number > set.positions()) return std::nullopt;
  return static_cast<int>(*number - 1);
}

std::string RuleFile::full_name(std::uint32_t rule) const {
  const WrittenRule& origin = written[set.rules[rule].origin];
  const std::vector<std::uint32_t>& sharers = rules_by_label[origin.label_number];
  if (sharers.size() == 1) return origin.label;
  return format_text("{}{}{}", origin.label, choice_mark,
                     std::ranges::lower_bound(sharers, rule) - sharers.begin() + 1);
}

std::string RuleFile::name_at(const Values& state, std::uint32_t rule) const {
  const Rule& played = set.rules[rule];
  const auto does_otherwise = [&](std::uint32_t number) {
    const Rule& other = set.rules[number];
    return number != rule && other.test.matches(state.data()) &&
           (other.cost != played.cost || other.applied_to(state) != played.applied_to(state));
  };
  const WrittenRule& origin = written[played.origin];
  return std::ranges::any_of(rules_by_label[origin.label_number], does_otherwise) ? full_name(rule)
                                                                                  : origin.label;
}

std::string RuleFile::text_of(const Values& state) const {
  std::string text;
  for (int position = 0; position < set.positions(); ++position) {
    if (!picture.is_implied[position])
      text += (position == 0 ? "" : " ") + domain_at(position).values[state[position]];
  }
  return text;
}

std::vector<std::uint32_t> RuleFile::scene_values(const Values& state) const {
  std::vector<std::uint32_t> firsts = {0};
  for (const Domain& domain : domains)
    firsts.push_back(firsts.back() + static_cast<std::uint32_t>(domain.values.size()));
  std::vector<std::uint32_t> values;
  for (const std::uint8_t value : state)
    values.push_back(firsts[domain_numbers[values.size()]] + value);
  return values;
}

Values RuleFile::values_of(const std::vector<std::uint32_t>& scene) const {
  const std::vector<std::uint32_t> firsts = scene_values(Values(scene.size()));
  Values values;
  for (const std::uint32_t value : scene)
    values.push_back(static_cast<std::uint8_t>(value - firsts[values.size()]));
  return values;
}

std::size_t RuleFile::written_positions() const {
  return std::ranges::count(picture.is_implied, false);
}

std::string RuleFile::goal_text() const {
  if (is_twisty()) return text_of(first_goal_state(set));
  constexpr std::size_t most_shown = 3;
  std::vector<std::string> texts;
  for (const Pattern& goal : std::span(set.goals).first(std::min(most_shown, set.goals.size()))) {
    std::vector<std::string> words(set.sizes.size(), "-");
    for (const auto [position, value] : goal.facts)
      words[position] = domain_at(position).values[value];
    for (const auto [position, source] : goal.links)
      words[position] = words[source] = format_text("x{}", source + 1);
    texts.push_back(format_text("{}", fmt::join(words, " ")));
  }
  if (set.goals.size() > most_shown)
    texts.push_back(format_text("{} more", set.goals.size() - most_shown));
  return format_text("{}", fmt::join(texts, " or "));
}

Values RuleFile::state_in(std::vector<std::string> words) const {
  const auto is_value_at = [&](std::size_t position, const std::string& word) {
    return position < set.sizes.size() &&
           domain_at(static_cast<int>(position)).numbers.contains(word);
  };
  // Commas, slashes and brackets part values, unless they belong to one.
  std::vector<std::string> parts;
  for (std::string& word : words) {
    word = upper_case(word);
    for (const std::string_view part :
         split(word, is_value_at(parts.size(), word) ? "" : ",;/[]()\"'")) {
      if (!part.empty()) parts.emplace_back(part);
    }
  }
  if (parts.size() == 1 && characters_of(parts[0]).size() == written_positions()) {
    const std::string packed = parts[0];
    const std::vector<std::string_view> characters = characters_of(packed);
    parts.assign(characters.begin(), characters.end());
  }
  if (parts.size() != written_positions())
    throw input::Fault{format_text("the start has {}, but a state of these rules has {}",
                                   count_of(parts.size(), "value"), written_positions())};
  Values state;
  for (const std::string& part : parts) {
    const Domain& domain = domain_at(static_cast<int>(state.size()));
    const auto found = domain.numbers.find(part);
    if (found == domain.numbers.end())
      throw input::Fault{format_text("the start has {} at position {}, which takes {}",
                                     in_quotes(part), position_name(static_cast<int>(state.size())),
                                     domain.describe())};
    state.push_back(static_cast<std::uint8_t>(found->second));
    while (state.size() < set.sizes.size() && picture.is_implied[state.size()])
      state.push_back(domain.next_stickers[state.back()]);
  }
  return state;
}

}  // namespace puzzlesolve::rules
