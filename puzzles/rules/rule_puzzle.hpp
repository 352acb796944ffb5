// A start under the rules of a file, its searches, its generator, and the command `rules`.
#pragma once

#include "model/context.hpp"
#include "model/engine.hpp"
#include "model/generator.hpp"
#include "model/puzzle.hpp"
#include "model/source.hpp"
#include "puzzles/rules/rule_book.hpp"

namespace puzzlesolve::rules {

/// Without a start it stands at a goal, and is explored backwards from all of them.
std::unique_ptr<Puzzle> make_puzzle(std::shared_ptr<const RuleBook> book,
                                    std::optional<Values> start);

/// The book must outlive it. It throws at a limit.
std::unique_ptr<Engine> rule_engine(const RuleBook& book, const Values& start, const Method& method,
                                    Context& context);
std::unique_ptr<Approximator> rule_approximator(const RuleBook& book, const Values& start,
                                                BestSoFar& best, Context& context);

/// It throws InputError, and at a limit. The budget must outlive it.
std::unique_ptr<Generator> rule_generator(std::shared_ptr<const RuleBook> book, std::uint64_t seed,
                                          Budget& budget);

PuzzleKind kind();

}  // namespace puzzlesolve::rules
