// `--format html`: a page that plays the solution.
#pragma once

#include "model/source.hpp"
#include "support/writer.hpp"

namespace puzzlesolve {

/// Without a solution the page shows the start and the reason.
void write_player(const Outcome& outcome, Notation notation, Writer& output);

}  // namespace puzzlesolve
