// Sequences of moves in the notation of twisty puzzles: R U2 R', (R U)3, the commutator [R, U] and
// the conjugate [R: U].
#pragma once

#include <map>
#include <string>

#include "puzzles/rules/group/permutation.hpp"

namespace puzzlesolve::rules {

using NamedMoves = std::map<std::string, Permutation, std::less<>>;

/// It gives what the whole sequence does to so many stickers. It throws a Fault.
Permutation effect_of_sequence(std::string_view text, const NamedMoves& moves,
                               std::size_t stickers);

}  // namespace puzzlesolve::rules
