#include "support/encoding.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace puzzlesolve {
namespace {

constexpr char32_t replacement = 0xFFFD;

constexpr bool within(char32_t code, char32_t first, char32_t last) {
  return code >= first && code <= last;
}

void append_utf8(char32_t code, std::string& text) {
  if (code > 0x10FFFF || within(code, 0xD800, 0xDFFF)) code = replacement;
  const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> leads = {0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(leads[tail] | code >> (6 * tail));
  for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6) {
    text += static_cast<char>(0x80 | (code >> shift & 0x3F));
  }
}

/// Takes one character off the front, if it is valid UTF-8.
std::optional<char32_t> take_utf8(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const std::size_t tail = lead < 0x80 ? 0 : lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  if (within(lead, 0x80, 0xC1) || lead > 0xF4 || tail >= text.size()) return std::nullopt;
  char32_t code = tail == 0 ? lead : lead & (0x3FU >> tail);
  for (const char byte : text.substr(1, tail)) {
    if ((byte & 0xC0) != 0x80) return std::nullopt;
    code = code << 6 | static_cast<char32_t>(byte & 0x3F);
  }
  constexpr std::array<char32_t, 4> lowest = {0, 0x80, 0x800, 0x10000};
  if (!within(code, lowest[tail], 0x10FFFF) || within(code, 0xD800, 0xDFFF)) return std::nullopt;
  text.remove_prefix(tail + 1);
  return code;
}

char32_t take_character(std::string_view& text) {
  if (const std::optional<char32_t> code = take_utf8(text)) return *code;
  constexpr std::u32string_view windows_1252 =
      U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  const auto byte = static_cast<unsigned char>(text[0]);
  text.remove_prefix(1);
  return byte < 0xA0 ? windows_1252[byte - 0x80] : byte;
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
  if (unit_bytes_ == 0 && (pending_.size() >= 4 || pending_.ends_with('\n'))) detect();
  if (unit_bytes_ != 0) drain(text);
}

void Decoder::finish(std::string& text) {
  if (unit_bytes_ == 0) detect();
  drain(text);
}

void Decoder::detect() {
  using namespace std::string_view_literals;
  struct Mark {
    std::string_view bytes;
    std::size_t unit_bytes;
    bool big_endian;
  };
  for (const Mark& mark : {Mark{"\xFF\xFE\0\0"sv, 4, false}, Mark{"\0\0\xFE\xFF"sv, 4, true},
                           Mark{"\xFF\xFE"sv, 2, false}, Mark{"\xFE\xFF"sv, 2, true},
                           Mark{"\xEF\xBB\xBF"sv, 1, false}}) {
    if (!pending_.starts_with(mark.bytes)) continue;
    pending_.erase(0, mark.bytes.size());
    unit_bytes_ = mark.unit_bytes;
    big_endian_ = mark.big_endian;
    return;
  }
  // Without a mark, UTF-16 shows in the zero byte beside each ASCII character.
  const auto zero = [&](std::size_t index) { return pending_[index] == '\0'; };
  const bool wide =
      pending_.size() >= 4 && zero(0) != zero(1) && zero(0) == zero(2) && zero(1) == zero(3);
  unit_bytes_ = wide ? 2 : 1;
  big_endian_ = wide && zero(0);
}

void Decoder::drain(std::string& text) {
  std::size_t done = 0;
  for (; done + unit_bytes_ <= pending_.size(); done += unit_bytes_) {
    char32_t unit = 0;
    for (std::size_t index = 0; index < unit_bytes_; ++index) {
      const std::size_t byte = big_endian_ ? index : unit_bytes_ - 1 - index;
      unit = unit << 8 | static_cast<unsigned char>(pending_[done + byte]);
    }
    emit(unit, text);
  }
  pending_.erase(0, done);
}

void Decoder::emit(char32_t unit, std::string& text) {
  const bool after_return = std::exchange(after_return_, unit == '\r');
  const char32_t high = std::exchange(high_surrogate_, 0);
  if (unit == '\r' || unit == '\n') {
    if (!after_return || unit == '\r') text += '\n';
  } else if (unit_bytes_ == 1) {
    text += static_cast<char>(unit);
  } else if (within(unit, 0xD800, 0xDBFF)) {
    high_surrogate_ = unit;
  } else {
    const bool pairs = high != 0 && within(unit, 0xDC00, 0xDFFF);
    append_utf8(pairs ? 0x10000 + ((high - 0xD800) << 10) + unit - 0xDC00 : unit, text);
  }
}

std::string decode_text(std::string_view bytes) {
  std::string text;
  Decoder decoder;
  decoder.feed(bytes, text);
  decoder.finish(text);
  return text;
}

std::string to_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) append_utf8(take_character(text), valid);
  return valid;
}

std::string plain_text(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    if (text.starts_with("\x1B[")) {
      text.remove_prefix(std::min(text.find_first_not_of("0123456789;", 2), text.size() - 1) + 1);
      continue;
    }
    const char32_t code = take_character(text);
    if (const char32_t ascii = ascii_counterpart(code); ascii != 0 || code == 0) {
      append_utf8(ascii, plain);
    }
  }
  return plain;
}

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  for (char32_t previous = 0; !text.empty();) {
    const char* begin = text.data();
    const char32_t code = take_character(text);
    if (!characters.empty() && (combines(code) || previous == 0x200D)) {
      begin = characters.back().data();
      characters.pop_back();
    }
    characters.emplace_back(begin, text.data());
    previous = code;
  }
  return characters;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const char32_t code = take_character(text);
    const bool wide = within(code, 0x1100, 0x115F) || within(code, 0x2E80, 0xD7A3) ||
                      within(code, 0xF900, 0xFAFF) || code >= 0x1F300;
    if (!combines(code)) width += wide ? 2 : 1;
  }
  return width;
}

}  // namespace puzzlesolve
