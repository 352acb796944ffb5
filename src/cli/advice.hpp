// What to try next. Each piece of advice must work when it is followed to the letter.
#pragma once

#include <string>

#include "model/puzzle.hpp"

namespace puzzlesolve::cli {

std::string advice_after_limit(const Request& request, const Puzzle& puzzle,
                               const Solution& solution);
/// A sentence to append, if there is any.
std::string advice_without_proof(const Request& request);

}  // namespace puzzlesolve::cli
