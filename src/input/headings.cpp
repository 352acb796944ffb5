#include "input/headings.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

/// The words come in fours. The last are Indonesian, as a much-copied Rush Hour course prints them.
const std::vector<std::string_view> written_headings = {"up",    "left", "right", "down",
                                                        "north", "west", "east",  "south",
                                                        "atas",  "kiri", "kanan", "bawah"};
constexpr std::string_view heading_letters = "ulrdnwes";

}  // namespace

std::optional<WrittenHeading> take_heading(std::string_view& text) {
  if (text.empty() || !is_letter(text[0])) return std::nullopt;
  const auto first = static_cast<char>(text[0] | 0x20);
  for (std::size_t index = 0; index < written_headings.size() && text.size() > 1; ++index) {
    const std::string_view word = written_headings[index];
    if (first != word[0] || (text[1] | 0x20) != word[1] ||
        lower_case(text.substr(0, word.size())) != word)
      continue;
    text.remove_prefix(word.size());
    return WrittenHeading{static_cast<Heading>(index % 4), Alphabet::words};
  }
  const std::size_t index = heading_letters.find(first);
  if (index == std::string_view::npos) return std::nullopt;
  text.remove_prefix(1);
  return WrittenHeading{static_cast<Heading>(index % 4),
                        index < 4 ? Alphabet::letters : Alphabet::compass};
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits =
      text.substr(0, std::ranges::find_if_not(text, is_digit) - text.begin());
  text.remove_prefix(digits.size());
  return digits;
}

bool resembles_headings(std::string_view word) {
  const std::string lower = lower_case(word);
  const auto is_mostly = [&](std::string_view letters) {
    const auto others = std::ranges::count_if(
        lower, [&](char one) { return letters.find(one) == std::string_view::npos; });
    return others * 4 <= std::ssize(lower);
  };
  const std::vector<std::string_view> english(written_headings.begin(),
                                              written_headings.begin() + 8);
  return is_mostly("ulrd") || (word == upper_case(word) && is_mostly("nwes")) ||
         (word.size() > 3 && !suggestion(lower, english).empty());
}

std::string with_arrows_as_letters(std::string_view text, bool rightwards_parts) {
  constexpr std::array<std::string_view, 4> arrows = {"↑⇑⇧⬆▲", "←⇐⇦⬅◀", "→⇒⇨➡▶", "↓⇓⇩⬇▼"};
  constexpr std::string_view carets = "^<>v";
  const bool has_only_carets = text.find_first_not_of("^<>v \t\n,;[]'\"") == std::string_view::npos;
  if (!has_only_carets && text.find('\xE2') == std::string_view::npos) return plain_text(text);
  const std::string valid = to_utf8(text);
  std::string spelt;
  for (const std::string_view character : characters_of(valid)) {
    const auto arrow = std::ranges::find_if(arrows, [&](std::string_view some) {
      return character.size() >= 3 && some.find(character.substr(0, 3)) != std::string_view::npos;
    });
    const std::size_t index =
        has_only_carets ? carets.find(character) : static_cast<std::size_t>(arrow - arrows.begin());
    if (index >= arrows.size()) {
      spelt += character;
    } else if (index == 2 && rightwards_parts && !has_only_carets) {
      spelt += " > ";
    } else {
      spelt += {' ', "ULRD"[index]};
    }
  }
  return plain_text(spelt);
}

}  // namespace puzzlesolve::input
