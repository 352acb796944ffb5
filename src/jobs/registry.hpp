// Turns a command line into jobs. A new puzzle is registered here, and in the catalogue.
#pragma once

#include "arguments/arguments.hpp"
#include "jobs/job.hpp"
#include "lloyd/tables/table_store.hpp"

namespace puzzlesolve::cli {

/// Throws InputError for bad usage. A bad board comes as a job with an error.
std::unique_ptr<JobSource> open_jobs(const Arguments& arguments, lloyd::TableStore& store);

/// For commands that take one puzzle. Prints its notes, and throws if it is bad.
Job only_job(const Arguments& arguments, lloyd::TableStore& store);

}  // namespace puzzlesolve::cli
