// `--format steps`: each state from the start to the goal, then the length.
#pragma once

#include "formats/scene_text.hpp"
#include "model/source.hpp"
#include "support/writer.hpp"

namespace puzzlesolve {

/// The outcome must be solved. It shows g, h and f if the solution has estimates.
void write_steps(const Outcome& outcome, Notation notation, TextStyle style, Writer& output);

/// It gives about how many bytes that would be.
std::uint64_t size_of_steps(const Outcome& outcome);

/// It tells whether they can be written in the time that the solve has left.
bool has_time_for_steps(const Outcome& outcome);

/// It gives "Solved in 23 moves (optimal)."
std::string length_line(const Outcome& outcome);
/// It gives "not proved shortest; the optimum is at least 20"
std::string lack_of_proof(const Solution& solution);

}  // namespace puzzlesolve
