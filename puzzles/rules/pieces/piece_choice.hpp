// Chooses the pieces that dense tables keep, by trying small tables on sampled states.
#pragma once

#include "puzzles/rules/patterns/pattern_kinds.hpp"
#include "puzzles/rules/pieces/piece_estimate.hpp"

namespace puzzlesolve::rules {

/// It gives the entries of the one table that would hold every piece, and so the true costs.
double entries_for_all(const PieceModel& model);

/// No table has more than `entries`. It throws at a limit, here and below.
std::vector<PieceSum> choose_sums(const PieceModel& model, const Outlook& outlook, double entries,
                                  unsigned threads, Budget& budget);

/// It finds the pieces that the user has named. It throws InputError.
std::vector<PieceSum> own_sums(const PieceModel& model, const Outlook& outlook,
                               const OwnPatterns& patterns, unsigned threads, Budget& budget);

/// It gives them in the words that --pattern takes.
std::string describe_sums(const PieceModel& model, const std::vector<PieceSum>& sums);

}  // namespace puzzlesolve::rules
