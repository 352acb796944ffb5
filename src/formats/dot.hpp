// `--trace`: the search tree for Graphviz.
#pragma once

#include "io/output.hpp"
#include "jobs/job.hpp"

namespace puzzlesolve::cli {

inline constexpr std::size_t traced_nodes = 500;

/// The solution is marked, and is added where the recorded tree ends short of it.
void write_dot(SearchTree tree, const Outcome& outcome, Notation notation, Output& output);

}  // namespace puzzlesolve::cli
