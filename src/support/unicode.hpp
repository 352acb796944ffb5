// Bytes to UTF-8, through iconv, and what the reader and the formats need to know of its
// characters.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlesolve {

/// Takes a stream in pieces. UTF-16 and UTF-32 become UTF-8, and every line end a '\n'.
class Decoder {
 public:
  /// An empty piece ends the stream.
  void feed(std::string_view bytes, std::string& text);

 private:
  std::string pending_;
  bool begun_ = false;
  bool after_return_ = false;
  std::shared_ptr<void> converter_;  ///< null for a text of bytes
};

std::string decode_text(std::string_view bytes);

/// Valid UTF-8 as it is, and anything else read as Windows-1252.
std::string to_utf8(std::string_view text);

/// The same, with typographic spaces, quotes, dashes, digits, arrows and box lines as their ASCII
/// counterparts, and without invisible marks or terminal colours.
std::string plain_text(std::string_view text);

/// Each character of valid UTF-8, with any marks that combine with it.
std::vector<std::string_view> characters_of(std::string_view text);

/// In terminal columns.
std::size_t display_width(std::string_view text);

}  // namespace puzzlesolve
