// `--format html`: a page that plays the solution.
#pragma once

#include "model/source.hpp"
#include "solver/marking.hpp"
#include "support/writer.hpp"

namespace puzzlesolve {

/// Without a solution the page shows the start and the reason.
void write_player(const Outcome& outcome, Notation notation, Writer& output);
/// Someone's moves, with a chart of their review.
void write_reviewed_player(const Puzzle& puzzle, const Marking& marking, Writer& output);

}  // namespace puzzlesolve
