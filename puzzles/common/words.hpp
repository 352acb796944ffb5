// Small helpers for reading numbers and writing messages.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace puzzlesolve {

/// Strings and integers, one after another.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  const auto append = [&text](const auto& part) {
    if constexpr (std::is_convertible_v<decltype(part), std::string_view>) {
      text += part;
    } else {
      text += std::to_string(part);
    }
  };
  (append(parts), ...);
  return text;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);

/// "1 move", "1,024 moves".
std::string count_of(std::uint64_t count, std::string_view noun);
std::string with_commas(std::uint64_t number);
/// "512 B", "1.5 MB".
std::string size_in_words(std::uint64_t bytes);
/// User text for a message: in quotes, cut short, and without control characters.
std::string in_quotes(std::string_view text);

inline bool is_digit(char character) { return character >= '0' && character <= '9'; }
inline bool is_letter(char character) {
  return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}
bool all_digits(std::string_view text);

/// The whole text as an integer with an optional sign, if it is one and fits.
std::optional<std::int64_t> to_integer(std::string_view text);
/// The same within [low, high]. Throws an InputError about `what`.
std::int64_t parse_integer(std::string_view text, std::string_view what, std::int64_t low,
                           std::int64_t high);

}  // namespace puzzlesolve
