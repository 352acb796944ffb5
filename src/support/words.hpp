// Small helpers for reading numbers and writing messages.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlesolve {

std::string format_arguments(fmt::string_view format, fmt::format_args arguments);
/// It works as fmt::format does, which would compile fmt's whole engine anew, for seconds, in each
/// file.
template <class... Values>
std::string format_text(fmt::format_string<Values...> format, Values&&... values) {
  return format_arguments(format, fmt::make_format_args(values...));
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// It gives the same without the empty parts.
std::vector<std::string_view> words_of(std::string_view text, std::string_view separators = " \t");
/// It tells whether the word is in a list that spaces part.
bool is_among(std::string_view word, std::string_view list);
std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

/// It gives "1 move" or "1,024 moves".
std::string count_of(std::uint64_t count, std::string_view noun);
std::string with_commas(std::uint64_t number);
/// It gives "512 B", "1.5 MB".
std::string size_in_words(std::uint64_t bytes);
/// It gives "1.23 s", "450 µs", "3 h 20 min".
std::string duration_in_words(double seconds);
/// It gives "950", "12.3 k", "4.56 G".
std::string magnitude_in_words(double count);
/// It gives `share` of `columns` in block characters, padded to that width.
std::string bar(double share, int columns);
/// It gives user text for a message: in quotes, cut short, and without control characters.
std::string in_quotes(std::string_view text);

/// It gives "; did you mean 'x'?" for the nearest of the candidates, or nothing if none is near.
std::string suggestion(std::string_view given, const std::vector<std::string_view>& candidates,
                       std::string_view prefix = "");

inline bool is_digit(char character) { return character >= '0' && character <= '9'; }
inline bool is_letter(char character) {
  return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}
inline bool begins_with_any(std::string_view text, std::string_view characters) {
  return !text.empty() && characters.find(text[0]) != std::string_view::npos;
}
bool all_digits(std::string_view text);

/// It gives the whole text as an integer with an optional sign, if it is one and fits.
std::optional<std::int64_t> to_integer(std::string_view text);
/// It gives the whole text as a decimal number, in any locale.
std::optional<double> to_real(std::string_view text);
/// It gives an integer within [low, high]. It throws an InputError about `what`.
std::int64_t parse_integer(std::string_view text, std::string_view what, std::int64_t low,
                           std::int64_t high);

}  // namespace puzzlesolve
