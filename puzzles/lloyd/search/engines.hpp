// Chooses the state space, the heuristic class and the kernel for a board and a supported method.
// The engines get their tables, and throw at a limit.
#pragma once

#include <memory>

#include "model/engine.hpp"
#include "puzzles/lloyd/space/move_automaton.hpp"

namespace puzzlesolve::lloyd {

std::unique_ptr<Engine> make_engine(const Board& board, Method method, Context& context);

// Its parts are compiled apart.
std::unique_ptr<Engine> packed_engine(const Board& board, const Method& method,
                                      const MoveFilter& filter, Context& context);
std::unique_ptr<Engine> general_engine(const Board& board, const Method& method,
                                       const MoveFilter& filter, Context& context);

/// It solves a single row or column without a search. Its tiles keep their order, so each knows its
/// goal cell, and goes straight there. The line must be solvable, here and below.
std::unique_ptr<Engine> line_engine(const Board& board);
/// It gives the length of a shortest solution.
Cost line_distance(const Board& board);

}  // namespace puzzlesolve::lloyd
