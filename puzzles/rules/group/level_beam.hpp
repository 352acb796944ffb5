// Solves a start level by level, with the words of a chain of stabilisers.
#pragma once

#include "puzzles/rules/group/short_words.hpp"

namespace puzzlesolve::rules {

/// It tries every word that brings a wanted value, and keeps the `width` cheapest states at each
/// level. Start and goal go by place, and the way must have been found for them. It throws at a
/// limit.
std::vector<MoveCode> solve_by_levels(ShortWords& words, const Values& start, const Wanted& goal,
                                      const StabiliserChain::Way& way, std::size_t width,
                                      NodeAllowance& allowance);

}  // namespace puzzlesolve::rules
