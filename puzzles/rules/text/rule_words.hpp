// The words of a rule file, in capitals and without its comments. It holds only a piece of the file
// at a time, and the comments that begin with #@.
#pragma once

#include <string>
#include <vector>

#include "support/input.hpp"

namespace puzzlesolve::rules {

inline constexpr std::size_t max_file_bytes = 64'000'000;

struct Word {
  std::string text;  ///< empty at the end of the file
  int line = 0;
};

/// Its functions throw a Fault for a file that is too long, and `Stopped` at a limit.
class RuleWords {
 public:
  /// Both must outlive it.
  RuleWords(Input& input, Budget& budget) : input_(input), budget_(budget) { find_next(); }

  /// It lasts until that word is taken.
  [[nodiscard]] std::string_view next() const { return next_; }
  [[nodiscard]] std::string_view next_as_written() const {
    return std::string_view(written_).substr(offset_ - next_.size(), next_.size());
  }
  [[nodiscard]] int next_line() const { return next_.empty() ? last_line_ : line_; }
  [[nodiscard]] int last_line() const { return last_line_; }

  /// Each is what follows a #@, as it is written.
  [[nodiscard]] const std::vector<Word>& picture_lines() const { return picture_lines_; }

  Word take_as_written() {
    std::string text(next_as_written());
    return {std::move(text), take().line};
  }

  Word take() {
    Word word{std::string(next_), next_line()};
    last_line_ = word.line;
    find_next();
    return word;
  }

  bool take_if(std::string_view keyword) {
    if (next_ != keyword) return false;
    last_line_ = line_;
    find_next();
    return true;
  }

 private:
  void find_next();
  bool read_piece();
  void begin_comment();

  Input& input_;
  Budget& budget_;
  std::string written_;
  std::string piece_;       ///< This is the same in capitals.
  std::size_t offset_ = 0;  ///< in the piece, of what follows the next word
  std::string_view next_;
  std::size_t bytes_read_ = 0;
  double seconds_waited_ = 0;
  bool in_comment_ = false;
  bool in_picture_line_ = false;
  std::vector<Word> picture_lines_;
  int line_ = 1;
  int last_line_ = 0;
};

}  // namespace puzzlesolve::rules
