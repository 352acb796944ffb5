// What `compare` measured, and its formats.
#pragma once

#include "formats/format.hpp"
#include "model/source.hpp"
#include "solver/solver_core.hpp"
#include "support/writer.hpp"

namespace puzzlesolve {

struct Comparison {
  std::vector<Method> methods;
  bool by_length = false;
  std::vector<Job> jobs = {};
  std::vector<std::vector<Measurement>> measurements =
      {};  ///< by job and method; none for a bad job
};

/// It gives the b for which a uniform tree as deep as the solution has as many nodes as were
/// generated.
std::optional<double> effective_branching(const Solution& solution);

/// It names two rows that cannot both be right, if there are any.
std::optional<std::string> find_contradiction(const std::vector<Measurement>& rows);

void write_comparison(const Comparison& comparison, Format format, Notation notation, bool colour,
                      Writer& output);

}  // namespace puzzlesolve
