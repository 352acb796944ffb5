#include "support/words.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <sstream>

#include "support/errors.hpp"

namespace puzzlesolve {
namespace {

std::string three_digits(double value) {
  return format_text("{:.{}f}", value, value < 9.995 ? 2 : value < 99.95 ? 1 : 0);
}

/// Two neighbours that trade places count as one edit.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::vector<std::size_t>> edits(from.size() + 1,
                                              std::vector<std::size_t>(to.size() + 1));
  for (std::size_t row = 0; row <= from.size(); ++row) {
    for (std::size_t column = 0; column <= to.size(); ++column) {
      std::size_t& least = edits[row][column] = row + column;
      if (row == 0 || column == 0) continue;
      least = std::min({edits[row - 1][column] + 1, edits[row][column - 1] + 1,
                        edits[row - 1][column - 1] + (from[row - 1] == to[column - 1] ? 0 : 1)});
      if (row > 1 && column > 1 && from[row - 1] == to[column - 2] &&
          from[row - 2] == to[column - 1]) {
        least = std::min(least, edits[row - 2][column - 2] + 1);
      }
    }
  }
  return edits.back().back();
}

}  // namespace

std::string format_arguments(fmt::string_view format, fmt::format_args arguments) {
  return fmt::vformat(format, arguments);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (;;) {
    const std::size_t end = text.find_first_of(separators);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words = split(text, separators);
  std::erase(words, "");
  return words;
}

bool is_among(std::string_view word, std::string_view list) {
  if (word.empty() || word.find(' ') != std::string_view::npos) return false;
  for (std::size_t at = list.find(word); at != std::string_view::npos;
       at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  const std::size_t first = text.find_first_not_of(spaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& character : lower) {
    if (is_letter(character)) character |= 0x20;
  }
  return lower;
}

std::string upper_case(std::string_view text) {
  std::string upper(text);
  for (char& character : upper) {
    if (is_letter(character)) character &= ~0x20;
  }
  return upper;
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string count_of(std::uint64_t count, std::string_view noun) {
  return format_text("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string size_in_words(std::uint64_t bytes) {
  if (bytes < 1000) return format_text("{} B", bytes);
  constexpr std::array units = {" kB", " MB", " GB", " TB", " PB", " EB"};
  std::size_t unit = 0;
  for (; bytes >= 999'500; bytes /= 1000) ++unit;
  const std::uint64_t tenths = (bytes + 50) / 100;
  return tenths < 100 ? format_text("{}.{}{}", tenths / 10, tenths % 10, units[unit])
                      : format_text("{}{}", (bytes + 500) / 1000, units[unit]);
}

std::string duration_in_words(double seconds) {
  if (seconds < 0.9995e-3) return three_digits(seconds * 1e6) + " µs";
  if (seconds < 0.9995) return three_digits(seconds * 1e3) + " ms";
  if (seconds < 120) return three_digits(seconds) + " s";
  const auto minutes = static_cast<std::int64_t>(std::min(seconds, 1e15) / 60);
  if (minutes < 120) return format_text("{} min", minutes);
  return minutes < 2880 ? format_text("{} h {} min", minutes / 60, minutes % 60)
                        : format_text("{} days", minutes / 1440);
}

std::string magnitude_in_words(double count) {
  if (count < 999.5) return format_text("{:.0f}", count);
  std::string_view units = "kMGTPE";
  for (count /= 1000; count >= 999.5 && units.size() > 1; count /= 1000) units.remove_prefix(1);
  return format_text("{} {}", three_digits(count), units.substr(0, 1));
}

std::string bar(double share, int columns) {
  constexpr std::array<std::string_view, 9> blocks = {" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
  auto eighths = static_cast<int>(std::ceil(std::clamp(share, 0.0, 1.0) * columns * 8));
  std::string text;
  for (int column = 0; column < columns; ++column, eighths -= 8)
    text += blocks[std::clamp(eighths, 0, 8)];
  return text;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::size_t end = std::min(text.size(), longest);
  while (end > 0 && end < text.size() && (text[end] & 0xC0) == 0x80) --end;
  std::string shown(text.substr(0, end));
  std::replace_if(
      shown.begin(), shown.end(), [](unsigned char byte) { return byte < 32 || byte == 127; }, ' ');
  return format_text("'{}{}", shown, end < text.size() ? "...'" : "'");
}

std::string suggestion(std::string_view given, const std::vector<std::string_view>& candidates,
                       std::string_view prefix) {
  std::string lower = lower_case(given.substr(0, 64));
  if (lower.ends_with('*')) lower.replace(lower.size() - 1, 1, "star");
  std::string_view nearest;
  std::size_t least = (lower.size() < 3 ? 0 : lower.size() < 8 ? 1 : 2) + 1;
  for (const std::string_view candidate : candidates) {
    const bool extends =
        lower.size() >= 3 && (candidate.starts_with(lower) || lower.starts_with(candidate));
    const std::size_t distance =
        std::min<std::size_t>(edit_distance(lower, candidate), extends ? 1 : SIZE_MAX);
    if (distance >= least) continue;
    least = distance;
    nearest = candidate;
  }
  return nearest.empty() ? "" : format_text("; did you mean '{}{}'?", prefix, nearest);
}

bool all_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  if (text.size() > 1 && text[0] == '+' && is_digit(text[1])) text.remove_prefix(1);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::optional<double> to_real(std::string_view text) {
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double value = 0;
  return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

std::int64_t parse_integer(std::string_view text, std::string_view what, std::int64_t low,
                           std::int64_t high) {
  const std::optional<std::int64_t> value = to_integer(trim(text));
  if (!value || *value < low || *value > high) {
    throw InputError(format_text("{} must be a whole number from {} to {}, not {}", what, low, high,
                                 in_quotes(text)));
  }
  return *value;
}

}  // namespace puzzlesolve
