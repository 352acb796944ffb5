#include "model/flag.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

using Units = std::initializer_list<std::pair<std::string_view, double>>;

/// It gives a number that is not negative, times the unit that follows it.
std::optional<double> quantity(std::string_view text, Units units) {
  const std::string lower = lower_case(trim(text));
  const std::string_view number =
      std::string_view(lower).substr(0, lower.find_first_not_of("0123456789.e+-"));
  const std::optional<double> value = to_real(number);
  for (const auto& [unit, factor] : units) {
    if (value >= 0 && trim(lower.substr(number.size())) == unit) return *value * factor;
  }
  return std::nullopt;
}

/// They do so in 1,000 and in 12,345,678.
bool commas_group_thousands(std::string_view text) {
  const std::vector<std::string_view> groups = split(text, ",");
  return all_digits(groups[0]) && groups[0].size() <= 3 && groups[0][0] != '0' &&
         std::all_of(groups.begin() + 1, groups.end(),
                     [](std::string_view group) { return group.size() == 3 && all_digits(group); });
}

}  // namespace

std::vector<std::string_view> Flag::choices() const {
  std::vector<std::string_view> words = split(value, "|");
  std::erase_if(words, [](std::string_view word) { return word.empty() || word[0] < 'a'; });
  return words;
}

const Flag* find_flag(const std::vector<Flag>& flags, std::string_view name) {
  const auto found = std::find_if(flags.begin(), flags.end(), [&](const Flag& flag) {
    return flag.name == name || flag.alias == name;
  });
  return found == flags.end() || name.empty() ? nullptr : &*found;
}

std::string suggest_flag(const std::vector<Flag>& flags, std::string_view name,
                         std::string_view dashes) {
  std::vector<std::string_view> names(flags.size());
  std::ranges::transform(flags, names.begin(), &Flag::name);
  return suggestion(name, names, dashes);
}

void FlagValue::refuse(std::string_view wanted) const {
  throw InputError(format_text("--{} must be {}, not {}", flag_.name, wanted, in_quotes(text_)));
}

std::size_t FlagValue::place_of(std::string_view word) const {
  const std::vector<std::string_view> allowed = flag_.choices();
  const auto found = std::find(allowed.begin(), allowed.end(), lower_case(trim(word)));
  if (found != allowed.end()) return static_cast<std::size_t>(found - allowed.begin());
  for (std::size_t place = 0; place < flag_.other_names.size() && !word.empty(); ++place) {
    const std::vector<std::string_view> others = split(flag_.other_names[place], "|");
    if (std::count(others.begin(), others.end(), lower_case(trim(word))) > 0) return place;
  }
  throw InputError(format_text("--{} takes {}, not {}{}", flag_.name, fmt::join(allowed, ", "),
                               in_quotes(word), suggestion(word, allowed)));
}

std::vector<std::size_t> FlagValue::choices() const {
  std::vector<std::size_t> places;
  for (const std::string_view word : split(text_, ",")) {
    const std::size_t place = place_of(word);
    if (std::count(places.begin(), places.end(), place) == 0) places.push_back(place);
  }
  return places;
}

std::uint64_t FlagValue::count(std::uint64_t low, std::uint64_t high) const {
  std::string digits = text_;
  if (commas_group_thousands(digits)) std::erase(digits, ',');
  std::erase(digits, '_');
  std::uint64_t value = 0;
  bool valid =
      std::from_chars(digits.data(), digits.data() + digits.size(), value).ec == std::errc();
  if (!all_digits(digits)) {
    const double scaled =
        quantity(digits, {{"", 1}, {"k", 1e3}, {"m", 1e6}, {"g", 1e9}, {"t", 1e12}}).value_or(0.5);
    valid = scaled < 1e19 && std::abs(scaled - std::round(scaled)) < 1e-6;
    value = valid ? static_cast<std::uint64_t>(std::round(scaled)) : 0;
  }
  if (!valid || value < low || value > high)
    refuse(format_text("a whole number from {} to {}", low, high));
  return value;
}

double FlagValue::real(double low, double high) const {
  const std::optional<double> value = quantity(text_, {{"", 1}});
  if (value < low || value > high) refuse(format_text("a number from {} to {}", low, high));
  return *value;
}

std::vector<FlagValue> FlagValue::parts(std::string_view separator) const {
  std::vector<FlagValue> values;
  for (std::size_t begin = 0, end = 0; end != std::string::npos; begin = end + separator.size()) {
    end = text_.find(separator, begin);
    values.emplace_back(flag_, text_.substr(begin, end - begin));
  }
  return values;
}

std::vector<FlagValue> FlagValue::numbers() const {
  return commas_group_thousands(text_) ? std::vector{*this} : parts(",");
}

double FlagValue::seconds() const {
  const std::optional<double> value = quantity(text_, {{"", 1},
                                                       {"ms", 1e-3},
                                                       {"s", 1},
                                                       {"sec", 1},
                                                       {"m", 60},
                                                       {"min", 60},
                                                       {"h", 3600},
                                                       {"d", 86400}});
  if (value <= 0 || value >= 1e10) refuse("a time above zero, such as 500ms, 10s, 5m or 2h");
  return *value;
}

std::uint64_t FlagValue::bytes() const {
  std::string size = lower_case(text_);
  const double kilo = size.ends_with('b') && !size.ends_with("ib") ? 1000 : 1024;
  for (const char ending : {'b', 'i'}) {
    if (size.ends_with(ending)) size.pop_back();
  }
  const std::optional<double> value = quantity(size, {{"", 1},
                                                      {"k", kilo},
                                                      {"m", kilo * kilo},
                                                      {"g", std::pow(kilo, 3)},
                                                      {"t", std::pow(kilo, 4)}});
  if (value < 1 || value >= 1e18) refuse("a size above zero, such as 500M or 2G");
  return static_cast<std::uint64_t>(*value);
}

}  // namespace puzzlesolve
