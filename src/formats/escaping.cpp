#include "formats/escaping.hpp"

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

bool is_control(char character) {
  return static_cast<unsigned char>(character) < 32 || (character & 0xFF) >= 127;
}

/// It passes each of the `special` characters, and each control character, through `escape`.
template <class Escape>
std::string escaped(std::string_view text, std::string_view special, Escape&& escape) {
  const std::string valid = to_utf8(text);
  std::string result;
  for (std::size_t at = 0; at < valid.size(); ++at) {
    // The second set of control characters has two bytes each, of which the last is its code.
    const bool is_wide_control = valid[at] == '\xC2' && (valid[at + 1] & 0xFF) < 0xA0;
    at += is_wide_control ? 1 : 0;
    const char character = valid[at];
    const bool is_ascii = (character & 0x80) == 0;
    if (is_wide_control || (is_ascii && (is_control(character) ||
                                         special.find(character) != std::string_view::npos))) {
      result += escape(character);
    } else {
      result += character;
    }
  }
  return result;
}

std::string with_backslash(char character) {
  return is_control(character) ? " " : std::string{'\\', character};
}

}  // namespace

std::string json_text(std::string_view text) {
  return escaped(text, "\"\\<", [](char character) {
    return character == '"' || character == '\\' ? with_backslash(character)
                                                 : format_text("\\u{:04x}", character & 0xFF);
  });
}

std::pair<std::string, std::string> csv_guards(std::string_view text) {
  const bool is_formula =
      text.find_first_of("=+-@\t\r") == 0 || trim(text).find_first_of("=+-@") == 0;
  const std::string quote = text.find_first_of("\",;\t\r\n") == std::string::npos ? "" : "\"";
  return {is_formula ? quote + "'" : quote, quote};
}

std::string csv_field(std::string_view text) {
  const auto [before, after] = csv_guards(text);
  return before +
         escaped(text, "\"",
                 [](char character) -> std::string {
                   if (character == '"') return "\"\"";
                   return character == '\t' || character == '\n' || character == '\r'
                              ? std::string(1, character)
                              : "\uFFFD";
                 }) +
         after;
}

std::string html_text(std::string_view text) {
  return escaped(text, "&<>\"'", [](char character) {
    return is_control(character) ? " " : format_text("&#{};", int{character});
  });
}

std::string markdown_text(std::string_view text) {
  return escaped(text, "\\`*_[]<>|&~", with_backslash);
}

std::string dot_text(std::string_view text) {
  return escaped(text, "\"\\&", [](char character) {
    return character == '&' ? "&amp;" : with_backslash(character);
  });
}

}  // namespace puzzlesolve
