// Sliding-tile jobs: from --board, from a file, or from lists.
#pragma once

#include "arguments/arguments.hpp"
#include "jobs/job.hpp"
#include "lloyd/tables/table_store.hpp"
#include "lloyd/text/reader.hpp"

namespace puzzlesolve::cli {

/// A reader for --goal, which may name a file. Throws InputError.
lloyd::BoardReader make_reader(const Arguments& arguments, std::optional<lloyd::Shape> size);

std::unique_ptr<JobSource> open_board_jobs(const Arguments& arguments, lloyd::TableStore& store);

/// The OUTPUT operand, or "-".
std::string output_path(const Arguments& arguments);

}  // namespace puzzlesolve::cli
