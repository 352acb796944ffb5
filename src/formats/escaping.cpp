#include "formats/escaping.hpp"

#include "common/encoding.hpp"
#include "common/words.hpp"

namespace puzzlesolve::cli {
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

std::string json_string(std::string_view text) {
  const auto escape = [](char character) {
    constexpr std::string_view hex = "0123456789abcdef";
    if (character == '"' || character == '\\') return with_backslash(character);
    return concat("\\u00", hex.substr(character / 16, 1), hex.substr(character % 16, 1));
  };
  return concat("\"", escaped(text, "\"\\<", escape), "\"");
}

std::string csv_field(std::string_view text) {
  const bool is_formula =
      text.find_first_of("=+-@\t\r") == 0 || trim(text).find_first_of("=+-@") == 0;
  const std::string field = concat(is_formula ? "'" : "", escaped(text, "\"", [](char character) {
                                     return std::string(character == '"' ? 2 : 1, character);
                                   }));
  return field.find_first_of("\",;\t\r\n") == std::string::npos ? field : concat("\"", field, "\"");
}

std::string html_text(std::string_view text) {
  return escaped(text, "&<>\"'", [](char character) {
    return is_control(character) ? " " : concat("&#", int{character}, ";");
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

}  // namespace puzzlesolve::cli
