#include "arguments/arguments.hpp"

#include <cxxopts.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <set>

#include "common/errors.hpp"
#include "common/words.hpp"

namespace puzzlesolve::cli {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char character : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 0; index < to.size(); ++index) {
      const std::size_t replaced = diagonal + (character == to[index] ? 0 : 1);
      diagonal = row[index + 1];
      row[index + 1] = std::min({replaced, diagonal + 1, row[index] + 1});
    }
  }
  return row.back();
}

const OptionSpec& find_option(std::string_view name, std::string_view as_typed) {
  std::vector<std::string_view> names;
  for (const OptionSpec& option : all_options()) {
    const bool matches = option.name == name || (!name.empty() && option.alias == name);
    if (matches && as_typed.starts_with("--")) return option;
    names.push_back(option.name);
  }
  throw InputError(concat("unknown option ", in_quotes(as_typed), suggestion(name, names, "--")));
}

/// cxxopts rejects `--h`, takes `-2` for an option, and splits operands at commas. So it gets only
/// the options, each as `--name=value`.
std::vector<std::string> normalise(const std::vector<std::string>& words,
                                   std::vector<std::string>& operands) {
  std::vector<std::string> options = {"puzzlesolve"};
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--") {
      operands.insert(operands.end(), word + 1, words.end());
      break;
    }
    if (word->size() < 2 || word->front() != '-' || is_digit((*word)[1])) {
      operands.push_back(*word);
      continue;
    }
    const std::string_view typed = *word == "-h" ? std::string_view("--help") : *word;
    const std::size_t equals = typed.find('=');
    const std::string_view dashed = typed.substr(0, equals);
    const OptionSpec& option = find_option(dashed.substr(typed[1] == '-' ? 2 : 1), dashed);
    std::string value;
    if (equals != std::string_view::npos) {
      if (option.value.empty()) throw InputError(concat(dashed, " takes no value"));
      value = typed.substr(equals + 1);
    } else if (!option.value.empty()) {
      if (++word == words.end() || word->starts_with("--"))
        throw InputError(concat(dashed, " needs a value: ", option.value));
      value = *word;
    }
    options.push_back(concat("--", option.name, "=", value));
  }
  return options;
}

const CommandSpec& command_named(std::string_view name, bool puzzles_only) {
  std::vector<std::string_view> names;
  for (const CommandSpec& command : all_commands()) {
    if (puzzles_only && !command.is_puzzle()) continue;
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  const std::string near = suggestion(name, names);
  throw InputError(
      concat("unknown ", puzzles_only ? "puzzle " : "command ", in_quotes(name),
             near.empty() ? "; use one of " + join({names.begin(), names.end()}, ", ") : near));
}

using Units = std::initializer_list<std::pair<std::string_view, double>>;

/// A number that is not negative, times the unit that follows it.
std::optional<double> quantity(std::string_view text, Units units) {
  std::string digits = lower_case(trim(text));
  double value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc() || !std::isfinite(value) || value < 0) return std::nullopt;
  for (const auto& [unit, factor] : units) {
    if (trim(end) == unit) return value * factor;
  }
  return std::nullopt;
}

}  // namespace

std::string suggestion(std::string_view given, const std::vector<std::string_view>& candidates,
                       std::string_view prefix) {
  std::string lower = lower_case(given.substr(0, 64));
  if (lower.ends_with('*')) lower.replace(lower.size() - 1, 1, "star");
  std::string_view nearest;
  std::size_t least = std::max<std::size_t>(lower.size() / 3, 2) + 1;
  for (const std::string_view candidate : candidates) {
    const bool extends =
        lower.size() >= 3 && (candidate.starts_with(lower) || lower.starts_with(candidate));
    const std::size_t distance =
        std::min<std::size_t>(edit_distance(lower, candidate), extends ? 1 : SIZE_MAX);
    if (distance >= least) continue;
    least = distance;
    nearest = candidate;
  }
  return nearest.empty() ? "" : concat("; did you mean '", prefix, nearest, "'?");
}

Arguments::Arguments(const std::vector<std::string>& words) {
  const std::vector<std::string> options = normalise(words, operands);
  cxxopts::Options parser("puzzlesolve");
  std::set<std::string_view> added;
  for (const OptionSpec& option : all_options()) {
    if (added.insert(option.name).second)
      parser.add_options()(std::string(option.name), "", cxxopts::value<std::string>());
  }
  std::vector<const char*> pointers;
  pointers.reserve(options.size());
  for (const std::string& option : options) pointers.push_back(option.c_str());
  const cxxopts::ParseResult parsed =
      parser.parse(static_cast<int>(pointers.size()), pointers.data());
  for (const cxxopts::KeyValue& given : parsed.arguments()) values_[given.key()] = given.value();

  if (!operands.empty() && operands[0] == "help") {
    operands.erase(operands.begin());
    values_["help"];
  }
  if (words.empty() || has("version") || (has("help") && operands.empty())) return;
  find_command();
  if (!has("help")) check_scopes();
}

void Arguments::find_command() {
  if (operands.empty()) throw InputError("no command was given; see puzzlesolve --help");
  command = &command_named(operands[0], false);
  operands.erase(operands.begin());
  puzzle = command;
  if (!command->takes_puzzle() || has("help")) return;
  if (operands.empty())
    throw InputError(
        concat(command->name, " needs a puzzle, as in: puzzlesolve ", command->examples[0]));
  puzzle = &command_named(operands[0], true);
  operands.erase(operands.begin());
}

const OptionSpec* Arguments::spec_in_scope(std::string_view option) const {
  const unsigned wanted = (command->scope & scope::actions) | (puzzle->scope & scope::puzzles);
  for (const OptionSpec& spec : all_options()) {
    if (spec.name == option && spec.applies_to(wanted)) return &spec;
  }
  return nullptr;
}

void Arguments::check_scopes() const {
  for (const auto& [option, value] : values_) {
    if (spec_in_scope(option) != nullptr) continue;
    throw InputError(concat("--", option, " does not apply to ", command->name,
                            command == puzzle ? "" : concat(" ", puzzle->name),
                            "; see puzzlesolve ", command->name, " --help"));
  }
}

std::optional<std::string> Arguments::text(const std::string& option) const {
  const auto found = values_.find(option);
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::size_t Arguments::place_of(const std::string& option, std::string_view value) const {
  const std::vector<std::string_view> allowed = spec_in_scope(option)->choices();
  const auto found = std::find(allowed.begin(), allowed.end(), lower_case(trim(value)));
  if (found != allowed.end()) return static_cast<std::size_t>(found - allowed.begin());
  throw InputError(concat("--", option, " takes ", join({allowed.begin(), allowed.end()}, ", "),
                          ", not ", in_quotes(value), suggestion(value, allowed)));
}

std::optional<std::size_t> Arguments::choice(const std::string& option) const {
  const std::optional<std::string> value = text(option);
  return value ? std::optional(place_of(option, *value)) : std::nullopt;
}

std::vector<std::size_t> Arguments::choices(const std::string& option) const {
  std::vector<std::size_t> places;
  if (!has(option)) return places;
  for (const std::string_view value : split(values_.at(option), ",")) {
    const std::size_t place = place_of(option, value);
    if (std::count(places.begin(), places.end(), place) == 0) places.push_back(place);
  }
  return places;
}

std::string_view Arguments::word(const std::string& option) const {
  return spec_in_scope(option)->choices()[choice(option).value_or(0)];
}

std::optional<std::uint64_t> Arguments::count(const std::string& option, std::uint64_t low,
                                              std::uint64_t high) const {
  if (!has(option)) return std::nullopt;
  std::string digits = values_.at(option);
  std::erase_if(digits, [](char character) { return character == ',' || character == '_'; });
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  bool valid = error == std::errc() && *end == '\0';
  if (!all_digits(digits)) {
    const double scaled =
        quantity(digits, {{"", 1}, {"k", 1e3}, {"m", 1e6}, {"g", 1e9}, {"t", 1e12}}).value_or(0.5);
    valid = scaled < 1e19 && std::abs(scaled - std::round(scaled)) < 1e-6;
    value = valid ? static_cast<std::uint64_t>(std::round(scaled)) : 0;
  }
  if (valid && value >= low && value <= high) return value;
  throw InputError(concat("--", option, " must be a whole number from ", low, " to ", high,
                          ", not ", in_quotes(values_.at(option))));
}

std::optional<double> Arguments::real(const std::string& option, double low, double high) const {
  if (!has(option)) return std::nullopt;
  const std::optional<double> value = quantity(values_.at(option), {{"", 1}});
  if (value && *value >= low && *value <= high) return value;
  throw InputError(concat("--", option, " must be a number from ", std::llround(low), " to ",
                          std::llround(high), ", not ", in_quotes(values_.at(option))));
}

std::optional<double> Arguments::seconds(const std::string& option) const {
  if (!has(option)) return std::nullopt;
  const std::optional<double> value = quantity(values_.at(option), {{"", 1},
                                                                    {"ms", 1e-3},
                                                                    {"s", 1},
                                                                    {"sec", 1},
                                                                    {"m", 60},
                                                                    {"min", 60},
                                                                    {"h", 3600},
                                                                    {"d", 86400}});
  if (value && *value > 0 && *value < 1e10) return value;
  throw InputError(concat("--", option,
                          " must be a time above zero, such as 500ms, 10s, 5m or 2h, not ",
                          in_quotes(values_.at(option))));
}

std::optional<std::uint64_t> Arguments::bytes(const std::string& option) const {
  if (!has(option)) return std::nullopt;
  std::string size = lower_case(values_.at(option));
  if (size.ends_with('b')) size.pop_back();
  const double kilo =
      lower_case(values_.at(option)).ends_with('b') && !size.ends_with('i') ? 1000 : 1024;
  if (size.ends_with('i')) size.pop_back();
  const std::optional<double> value = quantity(size, {{"", 1},
                                                      {"k", kilo},
                                                      {"m", std::pow(kilo, 2)},
                                                      {"g", std::pow(kilo, 3)},
                                                      {"t", std::pow(kilo, 4)}});
  if (value && *value >= 1 && *value < 1e18) return static_cast<std::uint64_t>(*value);
  throw InputError(concat("--", option, " must be a size above zero, such as 500M or 2G, not ",
                          in_quotes(values_.at(option))));
}

void Arguments::expect_operands(std::size_t least, std::size_t most) const {
  if (operands.size() >= least && operands.size() <= most) return;
  throw InputError(concat(operands.size() < least
                              ? "too few operands"
                              : "one operand too many, " + in_quotes(operands[most]),
                          "; the form is: ", puzzle->name, " ", puzzle->operands));
}

}  // namespace puzzlesolve::cli
