// The text of one or more trays, cut into their starts and goals. This knows comments and labels.
#pragma once

#include "input/picture.hpp"

namespace puzzlesolve::blocks {

using input::TextLine;

struct TrayText {
  std::vector<TextLine> numbers =
      {};  ///< short lines of numbers above the start: a size, and perhaps a count
  std::vector<TextLine> start = {};
  std::vector<TextLine> goal = {};
  std::string id = {};
  std::vector<std::string> equal_pieces = {};
};

bool is_comment(std::string_view line);

/// Of plain text, which must outlive them. A second grid without a label is the goal of the first,
/// but `in_batch` only if it has a ? or shows fewer pieces.
std::vector<TrayText> trays_in(std::string_view text, bool in_batch);

}  // namespace puzzlesolve::blocks
