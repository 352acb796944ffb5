// A table of text, written for a terminal, as Markdown or as HTML.
#pragma once

#include <string>
#include <vector>

namespace puzzlesolve {

struct Table {
  struct Column {
    std::string title;
    bool holds_words = false;  ///< words go to the left, and numbers to the right
  };

  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows = {};

  [[nodiscard]] std::string aligned(bool colour) const;
  [[nodiscard]] std::string markdown() const;
  [[nodiscard]] std::string html() const;
  /// Numbers lose their commas.
  [[nodiscard]] std::string csv() const;

  /// It gives the width of the aligned text.
  [[nodiscard]] std::size_t width() const;
  /// It removes every column with this title.
  void drop(std::string_view title);
};

}  // namespace puzzlesolve
