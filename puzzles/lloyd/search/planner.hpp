// The plans for a solvable board.
//
// `auto` proves with IDA* on levels: a cheap heuristic first, and the next stronger one once the
// search has cost about what that one's tables do. So an easy board never waits for tables, and a
// hard one wastes at most about half its time. Costs are fixed estimates, not measurements, so the
// node counts are the same on every run. IDA* returns the first shortest solution under any
// heuristic, so the moves are the same on any level.
#pragma once

#include "model/context.hpp"
#include "model/plan.hpp"
#include "model/request.hpp"
#include "puzzles/lloyd/rules/board.hpp"

namespace puzzlesolve::lloyd {

Plan automatic_plan(const Board& board, const Request& request, unsigned first_level,
                    const Context& context);

/// What the heuristic needs and the board lacks, in words, if anything.
std::optional<std::string> unmet_need(const HeuristicKind& heuristic, const Board& board);

inline bool can_approximate(const Board& board) {
  return !board.is_plain_line() && board.shape.cells() > 4;
}

/// The decimal logarithm of the number of ways to arrange the tiles.
double arrangement_digits(const Board& board);
/// Whether a proof is always in reach: a classic 4x4 board, and anything easier.
bool always_proved(const Board& board);

/// The best lower bound that needs no tables.
Cost first_bound(const Board& board);

}  // namespace puzzlesolve::lloyd
