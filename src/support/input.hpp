// A file or standard input, as decoded text. It never holds more than it is asked for, so endless
// input is safe, and it hands over each line as soon as that has arrived.
#pragma once

#include <optional>

#include "support/budget.hpp"
#include "support/files.hpp"
#include "support/unicode.hpp"

namespace puzzlesolve {

class Input {
 public:
  /// "-" is standard input. It throws InputError, and `Stopped` from any wait.
  Input(const std::string& path, const Budget& budget);

  static Input of_text(std::string_view bytes, std::string name, const Budget& budget);

  /// It reads until more than `bytes` are at hand or the input ends, and shows all that is at hand.
  std::string_view peek(std::size_t bytes);
  /// It takes this many of the bytes that `peek` has shown.
  void skip(std::size_t bytes) { taken_ += bytes; }
  /// It gives the next line. One over `longest` is cut to a byte more. It throws InputError if it
  /// seems endless.
  std::optional<std::string> next_line(std::size_t longest);

  [[nodiscard]] bool at_end() const { return ended_ && taken_ == text_.size(); }
  [[nodiscard]] std::size_t bytes_at_hand() const { return text_.size() - taken_; }
  [[nodiscard]] bool all_at_hand() const { return ended_; }
  [[nodiscard]] bool is_regular_file() const { return regular_; }
  [[nodiscard]] bool is_terminal() const;
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::uint64_t line_number() const { return line_number_; }

 private:
  Input(const Budget& budget, std::string name) : budget_(&budget), name_(std::move(name)) {}
  void read_more();
  void skip_line(std::size_t longest_in_stream);

  const Budget* budget_;
  std::string name_;
  File file_;
  bool regular_ = false;
  bool ended_ = false;
  bool in_long_line_ = false;
  Decoder decoder_;
  std::string text_;
  std::size_t taken_ = 0;
  std::uint64_t line_number_ = 0;
};

}  // namespace puzzlesolve
