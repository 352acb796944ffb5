// Random starts for a rule file, from which a goal can be reached.
#pragma once

#include "model/generator.hpp"
#include "puzzles/rules/rule_book.hpp"

namespace puzzlesolve::rules {

/// Throws InputError, and at a limit. The budget must outlive it.
std::unique_ptr<Generator> rule_generator(std::shared_ptr<const RuleBook> book, std::uint64_t seed,
                                          Budget& budget);

}  // namespace puzzlesolve::rules
