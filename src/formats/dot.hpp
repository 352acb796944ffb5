// `--trace`: the search tree for Graphviz.
#pragma once

#include "model/source.hpp"
#include "support/writer.hpp"

namespace puzzlesolve {

inline constexpr std::size_t traced_nodes = 500;

/// The solution is marked, and is added where the recorded tree ends short of it.
void write_dot(SearchTree tree, const Outcome& outcome, Notation notation, Writer& output);

}  // namespace puzzlesolve
