#include "support/unicode.hpp"

#include <utf8.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

bool is_plain_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) {
    return (byte >= ' ' && byte < 0x7F) || byte == '\n' || byte == '\t';
  });
}

constexpr bool within(char32_t code, char32_t first, char32_t last) {
  return code >= first && code <= last;
}

bool is_one_of(char32_t code, std::u32string_view codes) {
  return codes.find(code) != std::u32string_view::npos;
}

/// It gives zero for a character that is to be dropped.
char32_t ascii_counterpart(char32_t code) {
  if (code == 0x1A || code == 0xAD || code == 0xFEFF || code == 0x2060 || code == 0x200B ||
      within(code, 0x200E, 0x200F) || within(code, 0x202A, 0x202E)) {
    return 0;
  }
  if (code == '\v' || code == '\f') return ' ';
  if (code < 0x80) return code;
  if (code == 0x85 || within(code, 0x2028, 0x2029)) return '\n';
  if (within(code, 0x2000, 0x200A) || is_one_of(code, U"\u00A0\u202F\u205F\u3000")) return ' ';
  if (within(code, 0x2018, 0x201A)) return '\'';
  if (within(code, 0x201C, 0x201E)) return '"';
  if (within(code, 0x2010, 0x2015) || is_one_of(code, U"−─━═")) return '-';
  if (is_one_of(code, U"│┃║")) return '|';
  if (within(code, 0x2500, 0x2570)) return '+';
  if (within(code, 0xFF01, 0xFF5E)) return code - 0xFF01 + '!';
  if (code == U'×') return 'x';
  return code == U'·' ? '.' : code;
}

bool combines(char32_t code) {
  return within(code, 0x300, 0x36F) || within(code, 0xFE00, 0xFE0F) || code == 0x200D ||
         code == 0x20E3 || within(code, 0x1F3FB, 0x1F3FF);
}

}  // namespace

void Decoder::feed(std::string_view bytes, std::string_view source, std::string& text) {
  pending_ += bytes;
  // A first line from a pipe may be shorter than a mark, and must not be held back.
  if (!begun_ && pending_.size() < 3 && !bytes.empty() && !bytes.ends_with('\n')) return;
  if (!begun_) {
    if (pending_.starts_with("\xFF\xFE")) utf16_order_ = std::endian::little;
    if (pending_.starts_with("\xFE\xFF")) utf16_order_ = std::endian::big;
    pending_.erase(0, utf16_order_ ? 2 : pending_.starts_with("\uFEFF") ? 3 : 0);
    begun_ = true;
  }
  try {
    for (const char character :
         utf16_order_ ? take_utf16(bytes.empty()) : std::exchange(pending_, "")) {
      if (character != '\n' || !after_return_) text += character == '\r' ? '\n' : character;
      after_return_ = character == '\r';
    }
  } catch (const utf8::exception&) {
    throw InputError(
        format_text("{}: its UTF-16 is damaged; save the file again, as UTF-8", source));
  }
}

/// It leaves only the beginning of a character that has not all arrived.
std::string Decoder::take_utf16(bool is_last) {
  const std::size_t high = utf16_order_ == std::endian::little ? 1 : 0;
  std::u16string units;
  for (std::size_t at = 0; at + 1 < pending_.size(); at += 2)
    units +=
        static_cast<char16_t>((pending_[at + high] & 0xFF) << 8 | (pending_[at + 1 - high] & 0xFF));
  if (!is_last && !units.empty() && within(units.back(), 0xD800, 0xDBFF)) units.pop_back();
  pending_.erase(0, 2 * units.size());
  std::string text;
  utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return text;
}

std::string to_utf8(std::string_view text) {
  // The line end keeps the library from refusing a last character that is cut short.
  std::string valid = utf8::replace_invalid(std::string(text) + '\n');
  valid.pop_back();
  return valid;
}

std::string printable(std::string_view text) {
  if (is_plain_ascii(text)) return std::string(text);
  const std::string valid = to_utf8(text);
  std::string shown;
  for (auto at = valid.begin(); at != valid.end();) {
    const char32_t code = utf8::next(at, valid.end());
    const bool is_control =
        (code < ' ' && code != '\t' && code != '\n') || within(code, 0x7F, 0x9F);
    utf8::append(is_control ? 0xFFFD : code, std::back_inserter(shown));
  }
  return shown;
}

std::string plain_text(std::string_view text) {
  if (is_plain_ascii(text)) return std::string(text);
  std::string plain;
  const std::string valid = to_utf8(text);
  for (auto at = valid.begin(); at < valid.end();) {
    if (const auto offset = static_cast<std::size_t>(at - valid.begin());
        valid.compare(offset, 2, "\x1B[") == 0) {
      at = std::find_if(at + 2, valid.end(),
                        [](char mark) { return !is_digit(mark) && mark != ';'; });
      if (at != valid.end() && is_letter(*at)) ++at;
    } else if (const char32_t code = utf8::next(at, valid.end()); code == U'→') {
      plain += " -> ";
    } else if (ascii_counterpart(code) != 0 || code == 0) {
      utf8::append(ascii_counterpart(code), std::back_inserter(plain));
    }
  }
  return plain;
}

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  const char* const end = text.data() + text.size();
  char32_t code = 0;
  for (const char* at = text.data(); at != end;) {
    const char* begin = at;
    const bool is_joined = code == 0x200D;
    code = utf8::next(at, end);
    if (!characters.empty() && (combines(code) || is_joined)) {
      begin = characters.back().data();
      characters.pop_back();
    }
    characters.emplace_back(begin, at);
  }
  return characters;
}

std::size_t display_width(std::string_view text) {
  if (is_plain_ascii(text)) return text.size();
  const std::string valid = to_utf8(text);
  std::size_t width = 0;
  for (const std::string_view character : characters_of(valid)) {
    const char* end = character.data();
    utf8::unchecked::next(end);
    // fmt pads by display width, so a wide character is one that it does not pad to two.
    const std::string_view base(character.data(), end);
    width += base.size() > 1 && fmt::formatted_size("{:2}", base) == base.size() ? 2 : 1;
  }
  return width;
}

std::string pad_left(std::string_view text, std::size_t width) {
  return std::string(width - std::min(width, display_width(text)), ' ').append(text);
}

std::string pad_right(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, display_width(text)), ' ');
}

}  // namespace puzzlesolve
