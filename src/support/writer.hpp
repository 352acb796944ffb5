// Where formats write. It passes text on in pieces, so a long result takes no more memory than a
// short one.
#pragma once

#include <utility>

#include "support/words.hpp"

namespace puzzlesolve {

class Writer {
 public:
  virtual ~Writer() = default;

  Writer& operator<<(std::string_view text) {
    // Most pieces are a few bytes, for which the buffer's own append is slow.
    buffer_.resize(buffer_.size() + text.size());
    std::copy(text.begin(), text.end(), buffer_.end() - text.size());
    return spill_if_full();
  }
  Writer& operator<<(char character) {
    buffer_.push_back(character);
    return *this;
  }

  template <class... Values>
  Writer& print(fmt::format_string<Values...> format, Values&&... values) {
    append_formatted(format, fmt::make_format_args(values...));
    return spill_if_full();
  }
  void flush() {
    deliver({buffer_.data(), buffer_.size()}, false);
    buffer_.clear();
  }

 private:
  virtual void deliver(std::string_view text, bool more_follows) = 0;

  void append_formatted(fmt::string_view format, fmt::format_args arguments);

  Writer& spill_if_full() {
    if (buffer_.size() >= 1 << 16) [[unlikely]] {
      deliver({buffer_.data(), buffer_.size()}, true);
      buffer_.clear();
    }
    return *this;
  }

  fmt::memory_buffer buffer_;
};

/// It gathers the text in memory.
class TextWriter : public Writer {
 public:
  std::string take() {
    flush();
    return std::exchange(text_, "");
  }

 private:
  void deliver(std::string_view text, bool /*more_follows*/) override { text_ += text; }

  std::string text_;
};

}  // namespace puzzlesolve
