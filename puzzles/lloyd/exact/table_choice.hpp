// Gives a board its pattern tables. Layouts suit boards very unequally, and a shallow iteration of
// IDA* ranks them much as the deep ones would, so the choice costs nothing per node.
#pragma once

#include "model/context.hpp"
#include "puzzles/lloyd/kernels/instruction_sets.hpp"
#include "puzzles/lloyd/tables/pattern_estimate.hpp"

namespace puzzlesolve::lloyd {

/// The same for a board on every run and processor. Throws at a limit.
PatternEstimate choose_tables(const Board& board, Tier tier, const InstructionSet& set,
                              Context& context);

}  // namespace puzzlesolve::lloyd
