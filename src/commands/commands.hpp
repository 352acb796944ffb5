// The commands. Each returns its exit code, and throws InputError or SystemError.
#pragma once

#include "arguments/arguments.hpp"
#include "cluster/cluster.hpp"

namespace puzzlesolve::cli {

/// `cluster` may be null.
int run_solve(const Arguments& arguments, Cluster* cluster);
int run_compare(const Arguments& arguments);
int run_verify(const Arguments& arguments);
int run_explore(const Arguments& arguments);
int run_generate(const Arguments& arguments);
int run_tables(const Arguments& arguments);

}  // namespace puzzlesolve::cli
