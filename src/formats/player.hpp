// `--format html`: a page that plays the solution.
#pragma once

#include "model/source.hpp"
#include "solver/marking.hpp"
#include "support/writer.hpp"

namespace puzzlesolve {

/// Without a solution the page shows the start and the reason.
void write_player(const Outcome& outcome, Notation notation, Writer& output);
/// It writes the JSON from which that page draws the start and plays the moves.
void write_player_data(const Outcome& outcome, Notation notation, Writer& output);
/// The page plays someone's moves, and has a chart of their review.
void write_reviewed_player(const Puzzle& puzzle, const Marking& marking, Writer& output);

}  // namespace puzzlesolve
