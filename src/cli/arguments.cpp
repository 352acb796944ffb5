#include "cli/arguments.hpp"

#include <algorithm>
#include <cstdint>
// It uses fixed-width integers without including them.
#include <cxxopts.hpp>

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::cli {
namespace {

/// It stands before a word that cxxopts is to pass on as it is, and for the value of a switch.
constexpr std::string_view shield = "\x01";

cxxopts::Options parser_for(const std::vector<Flag>& flags) {
  cxxopts::Options parser("puzzlesolve");
  parser.allow_unrecognised_options();
  parser.add_options()("h", "");
  for (const Flag& flag : flags) {
    if (find_flag(flags, flag.name) != &flag) continue;
    const auto value = cxxopts::value<std::string>();
    if (flag.value.empty()) value->implicit_value(std::string(shield));
    parser.add_options()(flag.name == "quiet" ? "q,quiet" : std::string(flag.name), "", value);
  }
  return parser;
}

/// cxxopts knows no long option of one letter, such as --h, and would take -12 for -1 and -2.
std::string as_cxxopts_needs(const std::string& word, const std::vector<Flag>& flags) {
  if (!word.starts_with("--"))
    return word == "-h" || word == "-q" ? word : std::string(shield) + word;
  const std::size_t end = std::min(word.find('='), word.size());
  const Flag* const flag = find_flag(flags, word.substr(2, end - 2));
  return flag == nullptr ? word : format_text("--{}{}", flag->name, word.substr(end));
}

std::string unshielded(const std::string& word) {
  return word.substr(word.starts_with(shield) ? 1 : 0);
}

Arguments::Option checked_option(const Flag& flag, const std::string& value,
                                 const std::vector<std::string>& words) {
  if (flag.value.empty() && value != shield)
    throw InputError(format_text("--{} takes no value", flag.name));
  const bool took_next_option = value.starts_with("--") && std::ranges::count(words, value) > 0;
  if (took_next_option)
    throw InputError(format_text("--{} needs a value: {}", flag.name, flag.value));
  return {std::string(flag.name), unshielded(value)};
}

std::string checked_operand(const std::string& word, const std::vector<Flag>& flags) {
  if (word.size() < 2 || word[0] != '-' || is_digit(word[1])) return word;
  const std::string dashed = word.substr(0, word.find('='));
  throw InputError(format_text("unknown option {}{}", in_quotes(dashed),
                               suggest_flag(flags, dashed.substr(word[1] == '-' ? 2 : 1), "--")));
}

}  // namespace

Arguments split_arguments(const std::vector<std::string>& words, const std::vector<Flag>& flags) {
  const auto end_of_options = std::ranges::find(words, "--");
  std::vector<std::string> prepared = {"puzzlesolve"};
  std::string repeated;  // an option that takes many words, of which cxxopts would take one
  for (auto word = words.begin(); word != end_of_options; ++word) {
    if (word->size() > 1 && word->starts_with('-')) {
      const Flag* const flag = find_flag(flags, word->substr(2, word->find('=') - 2));
      repeated = flag != nullptr && flag->takes_many() ? format_text("--{}", flag->name) : "";
    } else if (!repeated.empty() && prepared.back() != repeated) {
      prepared.push_back(repeated);
    }
    prepared.push_back(as_cxxopts_needs(*word, flags));
  }
  prepared.emplace_back("--");
  std::vector<const char*> pointers(prepared.size());
  std::ranges::transform(prepared, pointers.begin(),
                         [](const std::string& word) { return word.c_str(); });
  cxxopts::Options parser = parser_for(flags);
  const cxxopts::ParseResult parsed =
      parser.parse(static_cast<int>(pointers.size()), pointers.data());

  Arguments arguments{{}, {}, parsed.count("h") > 0};
  for (const std::string& word : parsed.unmatched())
    arguments.operands.push_back(checked_operand(unshielded(word), flags));
  if (end_of_options != words.end())
    arguments.operands.insert(arguments.operands.end(), end_of_options + 1, words.end());
  for (const cxxopts::KeyValue& option : parsed.arguments()) {
    const Flag* const flag = find_flag(flags, option.key());
    if (flag != nullptr && flag->name == option.key())
      arguments.options.push_back(checked_option(*flag, option.value(), prepared));
  }
  return arguments;
}

}  // namespace puzzlesolve::cli
