// Turns the bytes of a text file into plain UTF-8, however it was saved.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace puzzlesolve {

/// Recognises UTF-16 and UTF-32, drops a byte-order mark, and makes every line end a '\n'.
/// It takes a stream in pieces.
class Decoder {
 public:
  void feed(std::string_view bytes, std::string& text);
  void finish(std::string& text);

 private:
  void detect();
  void drain(std::string& text);
  void emit(char32_t unit, std::string& text);

  std::string pending_;
  std::size_t unit_bytes_ = 0;  ///< 0 until the encoding is known
  bool big_endian_ = false;
  bool after_return_ = false;
  char32_t high_surrogate_ = 0;
};

std::string decode_text(std::string_view bytes);

/// Valid UTF-8 as it is, and anything else read as Windows-1252.
std::string to_utf8(std::string_view text);

/// The same, with typographic spaces, quotes, dashes, digits and box lines as their ASCII
/// counterparts, and without invisible marks or terminal colours.
std::string plain_text(std::string_view text);

/// Each character of valid UTF-8, with any marks that combine with it.
std::vector<std::string_view> characters_of(std::string_view text);

/// Terminal columns, counting East Asian characters and emoji as two.
std::size_t display_width(std::string_view text);

}  // namespace puzzlesolve
