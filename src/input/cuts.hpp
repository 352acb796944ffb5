// The ways in which the rows of a text may be cut into several grids.
#pragma once

#include <functional>

#include "input/forms.hpp"

namespace puzzlesolve::input {

/// A cut gives the rows of its grids, or no grid if it does not apply.
using Grids = std::vector<Rows>;

Grids every(std::size_t height, const Rows& rows);
/// It does not apply if it would leave a short row on its own, as in a grid with an empty line
/// after each row.
Grids at_gaps(const Section& section);

/// The first grid of a section keeps its label.
Sections cut_each(const Sections& sections, const std::function<Grids(const Section&)>& cut);

/// It gives a reading for each cut that applies, and at last one of the sections as they are.
Readings in_each_cut(const Sections& sections, const Given& given, Boards boards = {});

}  // namespace puzzlesolve::input
