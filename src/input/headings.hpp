// The four directions, as people spell them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "input/spec.hpp"

namespace puzzlesolve::input {

/// One text must keep to one set of letters, or a W could be up as well as west.
enum class Alphabet : std::uint8_t { words, letters, compass };

struct WrittenHeading {
  Heading heading;
  Alphabet alphabet;
};

/// It takes a word or a letter off the front, in any case.
std::optional<WrittenHeading> take_heading(std::string_view& text);
std::string_view take_digits(std::string_view& text);

/// It tells whether the word could be a direction, or a run of them, with a slip in it.
bool resembles_headings(std::string_view word);

/// It works as `plain_text` does, and gives a letter for each arrow. An arrow to the right may only
/// part other moves.
std::string with_arrows_as_letters(std::string_view text, bool rightwards_parts);

}  // namespace puzzlesolve::input
