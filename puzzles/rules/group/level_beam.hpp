// Solves a start level by level, with the words of a chain of stabilisers.
#pragma once

#include "puzzles/rules/group/short_words.hpp"

namespace puzzlesolve::rules {

/// It tries every word that brings a wanted value, and keeps the `width` cheapest states at each
/// level. Start and goal go by place. Only equal values can lead it into a dead end. It throws at a
/// limit.
std::optional<std::vector<MoveCode>> solve_by_levels(ShortWords& words, const Values& start,
                                                     const Wanted& goal, std::size_t width,
                                                     NodeAllowance& allowance);

}  // namespace puzzlesolve::rules
