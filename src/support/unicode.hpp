// Bytes to UTF-8, and what the reader and the formats need to know of its characters.
#pragma once

#include <bit>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlesolve {

/// It takes a stream in pieces. UTF-16 with its mark becomes UTF-8, and every line end a '\n'.
class Decoder {
 public:
  /// An empty piece ends the stream. Damaged UTF-16 is an InputError about `source`.
  void feed(std::string_view bytes, std::string_view source, std::string& text);

 private:
  std::string take_utf16(bool is_last);

  std::string pending_;
  bool begun_ = false;
  bool after_return_ = false;
  std::optional<std::endian> utf16_order_;
};

/// It puts U+FFFD for each byte that is not UTF-8.
std::string to_utf8(std::string_view text);
/// With U+FFFD for each control character too, but for tabs and line ends.
std::string printable(std::string_view text);

/// It gives valid UTF-8, with typographic spaces, quotes, dashes, digits, arrows and box lines as
/// their ASCII counterparts, and without invisible marks or terminal colours.
std::string plain_text(std::string_view text);

/// It gives each character of valid UTF-8, with any marks that combine with it.
std::vector<std::string_view> characters_of(std::string_view text);

/// The width is in terminal columns.
std::size_t display_width(std::string_view text);

/// It pads with spaces to a width in terminal columns.
std::string pad_left(std::string_view text, std::size_t width);
std::string pad_right(std::string_view text, std::size_t width);

}  // namespace puzzlesolve
