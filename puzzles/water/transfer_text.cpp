// The jugs' moves as people write them.
#include "input/headings.hpp"
#include "puzzles/water/water.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::water {
namespace {

/// It takes a number, or a word in small letters. Letters that follow "jug" at once are a word of
/// their own.
std::string take_term(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t_-(),>:'\""), text.size()));
  if (const std::string_view digits = input::take_digits(text); !digits.empty())
    return std::string(digits);
  std::string word =
      lower_case(text.substr(0, std::ranges::find_if_not(text, is_letter) - text.begin()));
  if (word.size() == 4 && word.starts_with("jug")) word.pop_back();
  text.remove_prefix(word.size());
  return word;
}

/// A jug goes by its number, its letter, or its capacity with a unit.
std::optional<std::uint32_t> take_jug(std::string_view& text,
                                      const std::vector<std::uint32_t>& capacities) {
  std::string name = take_term(text);
  while (is_among(name, "the jug bucket water from into to up out") && !text.empty())
    name = take_term(text);
  if (name.size() == 1 && is_letter(name[0])) return name[0] - 'a';
  if (!all_digits(name)) return std::nullopt;
  std::string_view rest = text;
  if (!is_among(take_term(rest), "l litre liter gallon gal"))
    return parse_integer(name, "a jug", 1, 255) - 1;
  text = rest;
  if (is_among(take_term(rest), "jug bucket")) text = rest;
  const auto has_capacity = [&](std::uint32_t capacity) { return to_integer(name) == capacity; };
  if (std::ranges::count_if(capacities, has_capacity) != 1)
    throw InputError(format_text("not just one jug holds {}; name it by its number", name));
  return std::ranges::find_if(capacities, has_capacity) - capacities.begin();
}

}  // namespace

std::optional<Transfer> take_transfer(std::string_view& text,
                                      const std::vector<std::uint32_t>& capacities) {
  if (!is_letter(text[0])) return std::nullopt;
  std::string_view rest = text;
  const std::string verb = take_term(rest);
  if (!is_among(verb, "fill empty drain dump pour transfer")) return std::nullopt;
  const bool pours = verb == "pour" || verb == "transfer";
  const std::optional<std::uint32_t> first = take_jug(rest, capacities);
  const std::optional<std::uint32_t> second =
      first && pours ? take_jug(rest, capacities) : Transfer::outside;
  if (!first || !second) throw InputError("a jug's move is like 'fill 1', 'empty B' or 'pour 1 2'");
  text = rest;
  return verb == "fill" ? Transfer{Transfer::outside, *first} : Transfer{*first, *second};
}

}  // namespace puzzlesolve::water
