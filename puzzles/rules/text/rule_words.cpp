#include "puzzles/rules/text/rule_words.hpp"

#include "input/spec.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

bool parts_words(char character) { return static_cast<unsigned char>(character) <= ' '; }

}  // namespace

void RuleWords::find_next() {
  next_ = {};
  for (; offset_ < piece_.size() || read_piece(); ++offset_) {
    const char character = piece_[offset_];
    line_ += character == '\n' ? 1 : 0;
    if (character == '\n') in_comment_ = in_picture_line_ = false;
    if (in_picture_line_) picture_lines_.back().text += written_[offset_];
    if (!in_comment_ && (character == '#' || character == ';')) begin_comment();
    if (in_comment_ || parts_words(character)) continue;
    const std::size_t first = offset_;
    while (offset_ < piece_.size() && !parts_words(piece_[offset_])) ++offset_;
    next_ = std::string_view(piece_).substr(first, offset_ - first);
    return;
  }
}

void RuleWords::begin_comment() {
  constexpr std::size_t most_picture_lines = 10'000;
  in_comment_ = true;
  in_picture_line_ = piece_.compare(offset_, 2, "#@") == 0;
  if (!in_picture_line_) return;
  ++offset_;
  picture_lines_.push_back({"", line_});
  if (picture_lines_.size() > most_picture_lines)
    throw input::Fault{
        format_text("a file has at most {} lines with #@", with_commas(most_picture_lines)), line_};
}

/// A piece ends between words. It returns false at the end of the file.
bool RuleWords::read_piece() {
  constexpr std::size_t piece_bytes = 1 << 16;
  piece_.clear();
  offset_ = 0;
  while (piece_.empty() && !input_.at_end()) {
    // Waiting for a pipe does not count against the time limit.
    const Stopwatch clock;
    std::string_view text = input_.peek(piece_bytes);
    if (!input_.is_regular_file()) budget_.set_aside(-(seconds_waited_ += clock.seconds()));
    budget_.check();

    if (text.size() > piece_bytes) {
      const std::size_t gap = text.find_last_of(" \t\n", piece_bytes);
      text = text.substr(0, gap == std::string_view::npos ? piece_bytes : gap + 1);
    }
    bytes_read_ += text.size();
    if (bytes_read_ > max_file_bytes)
      throw input::Fault{format_text("a rule file has at most {}", size_in_words(max_file_bytes))};
    written_ = printable(plain_text(text));
    piece_ = upper_case(written_);
    input_.skip(text.size());
  }
  return !piece_.empty();
}

}  // namespace puzzlesolve::rules
