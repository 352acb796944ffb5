// A start, under the rules of a file.
#pragma once

#include "model/puzzle.hpp"
#include "puzzles/rules/rule_book.hpp"

namespace puzzlesolve::rules {

/// Without a start it stands at a goal, and is explored backwards from all of them.
std::unique_ptr<Puzzle> make_puzzle(std::shared_ptr<const RuleBook> book,
                                    std::optional<Values> start);

}  // namespace puzzlesolve::rules
