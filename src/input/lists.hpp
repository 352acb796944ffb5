// A list has a board on each line. Its first lines settle which forms its lines have, so that a
// long one is read once.
#pragma once

#include "input/forms.hpp"

namespace puzzlesolve::input {

class List {
 public:
  /// It is for lines of which nothing is known.
  explicit List(const Expectation& expected);
  /// It gives nothing unless these lines of plain text are mostly boards of their own. With
  /// `is_all`, no more will come.
  static std::optional<List> of(std::string_view first_lines, bool is_all,
                                const Expectation& expected);

  /// It tells whether the line is a header, a comment or empty.
  [[nodiscard]] bool skips(const TextLine& line) const;
  /// Threads may call it at once.
  [[nodiscard]] Record read(const TextLine& line) const;

  std::optional<std::int64_t> count;  ///< that a header gives
  int boards_seen = 0;                ///< among its first lines
  bool has_extra_words = false;

 private:
  [[nodiscard]] Record read_in(std::span<const Form> forms, TextLine line) const;
  bool take_setting(std::string_view line);
  bool take_header(const TextLine& line, std::string_view next);
  void order_forms(const std::vector<TextLine>& lines);

  Expectation expected_;
  std::vector<Form> forms_;
  Size sides_;  ///< as far as settings have given them
  int last_header_line_ = 0;
  int only_line_ = 0;
  bool has_hash_ids_ = false;
  bool has_no_ids_ = false;  ///< on its first lines
};

}  // namespace puzzlesolve::input
