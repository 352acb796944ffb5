// The reader's second step: which rows are words about the board, and not part of it.
#pragma once

#include <optional>

#include "puzzles/lloyd/text/rows.hpp"

namespace puzzlesolve::lloyd {

/// An integer in any spelling that programs print: 7, 007, 7.0, 7.000e+00.
std::optional<std::int64_t> number_in(std::string_view text);

/// `x`, `*`, `-`, `-1`, `None` and the like, which are the blank only among numbers.
bool may_stand_for_blank(std::string_view text);

struct Body {
  Rows rows;
  std::vector<std::string> notes;
  int likelihood = 0;  ///< that this, if it is no board, is what the user meant
  bool skips_text = false;
};

/// The ways to take the rows, the plainest first: all of them; those of numbers; all but a title.
std::vector<Body> bodies_of(Rows rows);

}  // namespace puzzlesolve::lloyd
