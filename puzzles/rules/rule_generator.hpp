// Random starts for a rule file, from which a goal can be reached.
#pragma once

#include "model/generator.hpp"
#include "puzzles/rules/rule_book.hpp"

namespace puzzlesolve::rules {

/// Throws InputError.
std::unique_ptr<Generator> rule_generator(std::shared_ptr<const RuleBook> book, std::uint64_t seed);

}  // namespace puzzlesolve::rules
