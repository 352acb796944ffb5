#include "puzzles/rules/patterns/pattern_kinds.hpp"

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

/// It takes off a size such as "(the nearest 1,000 states)".
std::optional<std::uint64_t> take_size(std::string_view& text) {
  constexpr std::string_view nearest = "(the nearest ";
  const std::size_t open = text.rfind('(');
  if (open == std::string_view::npos || !(text.ends_with(" states)") || text.ends_with(" state)")))
    return std::nullopt;
  const std::string_view size = text.substr(open);
  text = text.substr(0, open);
  if (!size.starts_with(nearest)) return std::nullopt;
  std::string digits(size.substr(nearest.size(), size.rfind(' ') - nearest.size()));
  std::erase(digits, ',');
  return parse_integer(digits, "the number of states", 1, INT64_MAX);
}

OwnPattern pattern_in(std::string_view text) {
  OwnPattern pattern{.noun = {}, .nearest = take_size(text)};
  const std::vector<std::string_view> words = words_of(text);
  if (words.size() < 2 || !is_among(words[0], "pieces values positions"))
    throw InputError(
        format_text("--pattern takes the word pieces, values or positions, and then some of "
                    "them, as in 'values 1 2 3 + values 4 5 6'; it got {}",
                    in_quotes(text)));
  pattern.noun = words[0];
  pattern.items.assign(words.begin() + 1, words.end());
  return pattern;
}

}  // namespace

void read_own_patterns(std::string_view text, OwnPatterns& sums) {
  constexpr std::string_view largest = "the largest of ";
  constexpr std::string_view plus = " + ";
  text = trim(text);
  if (text.starts_with(largest)) text.remove_prefix(largest.size());
  for (std::string_view rest : split(text, ";")) {
    std::vector<OwnPattern>& sum = sums.emplace_back();
    for (std::size_t end = 0; end != std::string_view::npos;) {
      end = rest.find(plus);
      sum.push_back(pattern_in(trim(rest.substr(0, end))));
      if (sum.back().noun != sum[0].noun)
        throw InputError("the databases of one sum must all begin with the same word");
      if ((sum.back().noun == "pieces") != (sums[0][0].noun == "pieces"))
        throw InputError("databases of pieces do not go with those of values or positions");
      if (end != std::string_view::npos) rest.remove_prefix(end + plus.size());
    }
  }
  std::size_t databases = 0;
  for (const std::vector<OwnPattern>& sum : sums) databases += sum.size();
  if (databases > max_patterns)
    throw InputError(format_text("--pattern takes at most {} databases", max_patterns));
}

}  // namespace puzzlesolve::rules
