// The searches on a rule file.
#pragma once

#include "model/context.hpp"
#include "model/engine.hpp"
#include "puzzles/rules/rule_book.hpp"

namespace puzzlesolve::rules {

/// The book must outlive it. Throws at a limit.
std::unique_ptr<Engine> rule_engine(const RuleBook& book, const Values& start, const Method& method,
                                    Context& context);

}  // namespace puzzlesolve::rules
