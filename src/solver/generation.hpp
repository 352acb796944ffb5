// Random boards, as the options of `generate` ask.
#pragma once

#include "solver/request_draft.hpp"
#include "solver/solver_core.hpp"

namespace puzzlesolve {

/// Work that has no partial result met a limit.
class OutOfReach : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

using BoardVisitor = std::function<void(const std::string& line)>;

/// Throws InputError, OutOfReach or `Stopped`.
void generate_boards(const RequestDraft& draft, std::string_view size, SolverCore& solver,
                     const BoardVisitor& visit);

}  // namespace puzzlesolve
