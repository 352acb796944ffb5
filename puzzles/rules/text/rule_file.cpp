#include "puzzles/rules/text/rule_file.hpp"

#include <algorithm>
#include <span>

#include "input/spec.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {

std::string Domain::describe() const {
  if (all_digits(name.substr(0, name.find('N'))))
    return format_text("{} to {}", values.front(), values.back());
  constexpr std::size_t most_shown = 8;
  return format_text("{}{}",
                     fmt::join(std::span(values).first(std::min(most_shown, values.size())), ", "),
                     values.size() > most_shown ? " and more" : "");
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
  for (int position = 0; position < set.positions(); ++position)
    text += (position == 0 ? "" : " ") + domain_at(position).values[state[position]];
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

std::string RuleFile::goal_text() const {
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
  if (parts.size() == 1 && characters_of(parts[0]).size() == set.sizes.size()) {
    const std::string packed = parts[0];
    const std::vector<std::string_view> characters = characters_of(packed);
    parts.assign(characters.begin(), characters.end());
  }
  if (parts.size() != set.sizes.size())
    throw input::Fault{format_text("the start has {}, but a state of these rules has {}",
                                   count_of(parts.size(), "value"), set.sizes.size())};
  Values state;
  for (const std::string& part : parts) {
    const Domain& domain = domain_at(static_cast<int>(state.size()));
    const auto found = domain.numbers.find(part);
    if (found == domain.numbers.end())
      throw input::Fault{format_text("the start has {} at position {}, which takes {}",
                                     in_quotes(part), state.size() + 1, domain.describe())};
    state.push_back(static_cast<std::uint8_t>(found->second));
  }
  return state;
}

}  // namespace puzzlesolve::rules
