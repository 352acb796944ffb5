// Tries the forms, lets the puzzle check each reading, and answers only if one puzzle results.
// Otherwise a record has the fault of the form that got furthest.
#pragma once

#include "input/forms.hpp"

namespace puzzlesolve::input {

inline constexpr std::string_view list_advice =
    "this is a list of boards; add --batch to solve them all";

/// Once a record's grids are read, this finds what their cells mean, and has the puzzle check it.
Record checked(Record record, const Expectation& expected);

/// It reads one line of a list, as plain text without its comment.
Record read_line(const Given& line, std::span<const Form> forms);

/// It reads plain text that holds any number of boards. There is at least one record, and without a
/// batch only one.
Reading read_text(std::string_view text, const Expectation& expected);

}  // namespace puzzlesolve::input
