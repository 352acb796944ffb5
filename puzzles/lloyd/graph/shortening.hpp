// Short solutions for boards with walls or wrapping, also where the meeting beams cannot solve them
// in one go.
#pragma once

#include "model/approximator.hpp"
#include "puzzles/lloyd/graph/meeting_beams.hpp"
#include "puzzles/lloyd/space/board.hpp"

namespace puzzlesolve::lloyd {

using Slides = std::vector<MoveCode>;

/// It goes on from the end of `slides`, where a beam was stuck. Construction closes some cells, a
/// beam goes on among the others, and so on; with a width of 0, construction does it all. It throws
/// at a limit.
Slides finish_in_stages(Board board, Slides slides, const BeamEffort& effort,
                        NodeAllowance& allowance);

/// It solves overlapping stretches of so many slides anew. What is done stays done at a limit.
void shorten_stretches(Board board, Slides& slides, std::size_t stretch, std::size_t width,
                       NodeAllowance& allowance);

/// The board's start can reach its goal, as that is filled in.
std::unique_ptr<Approximator> graph_beams(const Board& board, BestSoFar& best);

}  // namespace puzzlesolve::lloyd
