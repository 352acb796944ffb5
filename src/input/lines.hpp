// The reader's second step: lines become rows, labels and directives. This knows titles and
// comments, and nothing of how many boards there are.
#pragma once

#include "input/rows.hpp"

namespace puzzlesolve::input {

/// What a text says besides its cells.
struct Directives {
  std::optional<Size> size = std::nullopt;
  std::optional<NamedGoal> goal = std::nullopt;
  Layout layout = Layout::unsaid;
  std::vector<std::string> notes = {};

  void note(std::string text) {
    if (notes.size() < 5) notes.push_back(std::move(text));
  }
};

/// A line of words that has no label among them.
struct Title {
  std::string_view text;
  int line;
  std::size_t words;
};

struct LabelledRows : Directives {
  Rows rows = {};
  std::vector<Title> titles = {};
};

/// The whole text of one or more boards, which must outlive the rows. Throws a Fault.
LabelledRows read_rows(std::string_view text, const Expectation& expected);

}  // namespace puzzlesolve::input
