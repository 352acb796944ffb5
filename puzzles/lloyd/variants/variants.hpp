// Plans and engines for a board with an open goal, costs or the multi-tile metric.
#pragma once

#include "model/puzzle.hpp"
#include "puzzles/lloyd/rules/board.hpp"

namespace puzzlesolve::lloyd {

Plan automatic_variant_plan(const Board& board, const Request& request, unsigned first_level,
                            const Context& context);
/// What does not apply gives way to the nearest thing that does, with a note.
Plan named_variant_plan(const Board& board, Method method);

/// Gets tables, and throws at a limit.
std::unique_ptr<Engine> variant_engine(const Board& board, Method method, Context& context);

}  // namespace puzzlesolve::lloyd
