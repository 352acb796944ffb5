// Beam search for short solutions of classic boards, on a score that is made to guide and not to
// bound.
#pragma once

#include "puzzles/lloyd/approximate/workspace.hpp"
#include "support/budget.hpp"

namespace puzzlesolve::lloyd {

inline constexpr int max_beam_cells = 400;

/// If the beam loses its way, the moves lead to the best board that it saw.
Result<Direction> guided_beam(const Board& board, std::size_t width, std::uint64_t node_limit,
                              Budget& budget);

}  // namespace puzzlesolve::lloyd
