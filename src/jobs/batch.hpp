// Solves a stream of jobs on all cores, and reports them in input order. Only a fixed number are
// under way at once, so memory does not grow with the input.
#pragma once

#include "jobs/job.hpp"
#include "jobs/solver.hpp"

namespace puzzlesolve::cli {

/// `report` gets one outcome at a time, and `pause` is called when the next is not ready yet.
void run_batch(JobSource& source, const Solver& solver,
               const std::function<void(const Outcome&)>& report,
               const std::function<void()>& pause);

}  // namespace puzzlesolve::cli
