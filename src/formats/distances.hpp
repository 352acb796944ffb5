// What `explore` prints.
#pragma once

#include "formats/format.hpp"
#include "model/source.hpp"
#include "support/writer.hpp"

namespace puzzlesolve {

inline constexpr std::size_t farthest_shown = 20;

/// It writes a table, CSV or JSON.
void write_distances(const Job& job, DistanceCounts<SceneValues> explored, Format format,
                     bool colour, Writer& output);

/// It writes any header, and returns what writes each state on a line.
SceneVisitor state_lister(const Puzzle& puzzle, Format format, Writer& output);

}  // namespace puzzlesolve
