// The reader's second step: lines become rows, labels and directives. This knows titles and
// comments, and nothing of how many boards there are.
#pragma once

#include "puzzles/lloyd/text/rows.hpp"

namespace puzzlesolve::lloyd {

/// What a text says besides its cells.
struct Directives {
  std::optional<Shape> size = std::nullopt;
  std::optional<NamedGoal> goal = std::nullopt;
  /// False if a label speaks of positions, but not of whose.
  std::optional<bool> positions = std::nullopt;
  std::vector<std::string> notes = {};

  void note(std::string text) {
    if (notes.size() < 5) notes.push_back(std::move(text));
  }
};

struct Sheet : Directives {
  Rows rows = {};
};

/// The whole text of one or more boards, which must outlive the sheet. Throws a Fault.
Sheet read_sheet(std::string_view text, const std::optional<std::string>& blank_name);

}  // namespace puzzlesolve::lloyd
