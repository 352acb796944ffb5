// From the sections of a text, once a form has cut them into grids, to its records.
#pragma once

#include "input/forms.hpp"

namespace puzzlesolve::input {

/// What a form knows of how many boards there are.
struct Boards {
  std::optional<std::int64_t> count = std::nullopt;
  bool are_all_starts = false;  ///< unless a label says otherwise
};

/// Makes a grid of each section, and gives each start its goal. Empty if the count does not fit.
/// Throws a Fault.
Reading reading_of(Sections sections, const Given& given, Boards boards = {}, Notes notes = {});

}  // namespace puzzlesolve::input
