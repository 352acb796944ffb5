// Chooses the state space, the heuristic class and the kernel for a board and a named method.
#pragma once

#include "common/engine.hpp"
#include "lloyd/rules/board.hpp"
#include "lloyd/tables/table_store.hpp"

namespace puzzlesolve::lloyd {

/// The heuristic itself, or the strongest one that applies where it does not.
Estimator applicable(Estimator wanted, const Board& board);

/// How long the move sequences are that the duplicate-pruning automaton learns from. Each level
/// takes nearly three times as long to learn, so it follows the size of the likely search.
int automaton_depth(const Board& board, const Method& method);

/// The method names an algorithm and an applicable heuristic. Gets tables, and throws at a limit.
std::unique_ptr<Engine> make_engine(const Board& board, const Method& method, TableStore& store,
                                    detail::Monitor& monitor);

/// Makes the engine and runs it, with the time for the first kept apart.
Solution run_engine(const Board& board, const Method& method, TableStore& store, Context& context);

/// The two halves of `make_engine`, compiled apart.
std::unique_ptr<Engine> make_packed_engine(const Board& board, const Method& method,
                                           TableStore& store, detail::Monitor& monitor);
std::unique_ptr<Engine> make_general_engine(const Board& board, const Method& method,
                                            TableStore& store, detail::Monitor& monitor);

}  // namespace puzzlesolve::lloyd
