// The forms of a text that begins with a header: a board's side, its size, or a count.
#pragma once

#include "input/forms.hpp"

namespace puzzlesolve::input {

/// It reads a header such as `4 3`.
std::optional<Size> two_sides_in(TokenSpan words);

/// It gives the readings of the sections as they are, and those that take a size off their top.
Readings with_or_without_header(const Sections& sections, const Given& given, Boards boards = {});

}  // namespace puzzlesolve::input
