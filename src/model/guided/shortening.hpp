// Two ways to make a solution cheaper. Each returns one that costs no more, and throws at a limit.
#pragma once

#include "model/guided/guided_space.hpp"

namespace puzzlesolve::guided {

/// It gathers about so many states near to those of the solution, and finds the cheapest route
/// among them (Nakhost and Müller, 2010). That cuts every loop, and every detour that stays near.
Route shortest_nearby(const Space& space, const std::vector<MoveCode>& moves, std::size_t states,
                      NodeAllowance& allowance);

/// It heads for a later state of the solution with a beam of this width, and takes the way that is
/// cheaper. It aims further after a success, and nearer after a failure.
Route with_stretches_solved(const Space& space, const std::vector<MoveCode>& moves,
                            std::size_t width, unsigned threads, NodeAllowance& allowance);

}  // namespace puzzlesolve::guided
