#include "formats/escaping.hpp"

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

bool is_control(char character) { return static_cast<unsigned char>(character) < 32; }

/// Passes each of the `special` characters, and each control character, through `escape`.
template <class Escape>
std::string escaped(std::string_view text, std::string_view special, Escape&& escape) {
  std::string result;
  for (const char character : to_utf8(text)) {
    if (is_control(character) || special.find(character) != std::string_view::npos) {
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
                                                 : format_text("\\u{:04x}", int{character});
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
                 [](char character) { return std::string(character == '"' ? 2 : 1, character); }) +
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
