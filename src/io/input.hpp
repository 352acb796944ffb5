// A file or standard input, as decoded text. It never holds more than it is asked for, so endless
// input is safe, and it hands over each line as soon as that has arrived.
#pragma once

#include <optional>

#include "common/encoding.hpp"
#include "common/files.hpp"

namespace puzzlesolve::cli {

class Input {
 public:
  /// "-" is standard input. Throws InputError.
  explicit Input(const std::string& path);

  /// Reads until more than `bytes` are at hand or the input ends, and shows all that is at hand.
  std::string_view peek(std::size_t bytes);
  /// The next line. Throws InputError if it is longer than `longest`.
  std::optional<std::string> next_line(std::size_t longest);

  [[nodiscard]] bool at_end() const { return ended_; }
  [[nodiscard]] bool is_regular_file() const { return regular_; }
  [[nodiscard]] bool is_terminal() const;
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::uint64_t line_number() const { return line_number_; }

 private:
  void read_more();

  std::string name_;
  Descriptor file_;
  bool regular_ = false;
  bool ended_ = false;
  Decoder decoder_;
  std::string text_;
  std::size_t taken_ = 0;
  std::uint64_t line_number_ = 0;
};

}  // namespace puzzlesolve::cli
