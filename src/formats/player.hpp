// `--format html`: a page that plays the solution.
#pragma once

#include "io/output.hpp"
#include "jobs/job.hpp"

namespace puzzlesolve::cli {

/// Without a solution the page shows the start and the reason.
void write_player(const Outcome& outcome, Notation notation, Output& output);

}  // namespace puzzlesolve::cli
