#include "support/unicode.hpp"

#include <iconv.h>
#include <utf8.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

std::shared_ptr<void> converter_from(const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw SystemError(format_text("this system cannot read {}", encoding));
  return {converter, iconv_close};
}

/// Leaves in `bytes` only the beginning of a character that they do not finish.
std::string convert(const std::shared_ptr<void>& converter, std::string& bytes) {
  std::string text(3 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t left = bytes.size();
  std::size_t room = text.size();
  while (iconv(static_cast<iconv_t>(converter.get()), &from, &left, &to, &room) == SIZE_MAX &&
         errno == EILSEQ) {
    to = utf8::append(0xFFFD, to);
    room -= 3;
    ++from;
    --left;
  }
  bytes.erase(0, bytes.size() - left);
  return text.substr(0, text.size() - room);
}

/// By its byte-order mark, or by the zero byte beside an ASCII character.
const char* wide_encoding_of(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE"sv))
    return bytes.substr(2).starts_with("\0\0"sv) ? "UTF-32LE" : "UTF-16LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFE\xFF"sv)) return "UTF-16BE";
  if (bytes.size() < 4 || (bytes[0] == 0) == (bytes[1] == 0) ||
      (bytes[2] == 0) != (bytes[0] == 0) || (bytes[3] == 0) != (bytes[1] == 0))
    return nullptr;
  return bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE";
}

constexpr bool within(char32_t code, char32_t first, char32_t last) {
  return code >= first && code <= last;
}

bool is_one_of(char32_t code, std::u32string_view codes) {
  return codes.find(code) != std::u32string_view::npos;
}

/// Zero for a character that is to be dropped.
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

void Decoder::feed(std::string_view bytes, std::string& text) {
  pending_ += bytes;
  // A first line from a pipe may be shorter than four bytes, and must not be held back.
  if (!begun_ && pending_.size() < 4 && !bytes.empty() && !bytes.ends_with('\n')) return;
  if (const char* const encoding =
          std::exchange(begun_, true) ? nullptr : wide_encoding_of(pending_))
    converter_ = converter_from(encoding);
  for (const char character :
       converter_ ? convert(converter_, pending_) : std::exchange(pending_, "")) {
    if (!std::exchange(after_return_, character == '\r') || character != '\n')
      text += after_return_ ? '\n' : character;
  }
}

std::string decode_text(std::string_view bytes) {
  std::string text;
  Decoder decoder;
  decoder.feed(bytes, text);
  decoder.feed("", text);
  return text;
}

std::string to_utf8(std::string_view text) {
  std::string bytes(text);
  if (utf8::is_valid(bytes.begin(), bytes.end())) return bytes;
  return convert(converter_from("CP1252"), bytes);
}

std::string plain_text(std::string_view text) {
  if (std::all_of(text.begin(), text.end(), [](unsigned char byte) {
        return (byte >= ' ' && byte < 0x80) || byte == '\n' || byte == '\t';
      }))
    return std::string(text);
  std::string plain;
  // Line by line, since one line's stray byte says nothing of another's encoding.
  for (const std::string_view raw : split(text, "\n")) {
    const std::string line = to_utf8(raw);
    for (auto at = line.begin(); at < line.end();) {
      if (const auto offset = static_cast<std::size_t>(at - line.begin());
          line.compare(offset, 2, "\x1B[") == 0) {
        at = std::find_if(at + 2, line.end(),
                          [](char mark) { return !is_digit(mark) && mark != ';'; });
        if (at != line.end() && is_letter(*at)) ++at;
      } else if (const char32_t code = utf8::next(at, line.end()); code == U'→') {
        plain += " -> ";
      } else if (ascii_counterpart(code) != 0 || code == 0) {
        utf8::append(ascii_counterpart(code), std::back_inserter(plain));
      }
    }
    plain += '\n';
  }
  plain.pop_back();
  return plain;
}

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  const char* const end = text.data() + text.size();
  char32_t code = 0;
  for (const char* at = text.data(); at != end;) {
    const char* begin = at;
    const bool is_joined = std::exchange(code, utf8::next(at, end)) == 0x200D;
    if (!characters.empty() && (combines(code) || is_joined)) {
      begin = characters.back().data();
      characters.pop_back();
    }
    characters.emplace_back(begin, at);
  }
  return characters;
}

std::size_t display_width(std::string_view text) {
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

}  // namespace puzzlesolve
