// The table of commands. Each puzzle's name is one, and the rest have a file here each.
#pragma once

#include "cli/invocation.hpp"
#include "solver/solver_core.hpp"
#include "support/input.hpp"

namespace puzzlesolve::cli {

struct Command {
  std::string_view name;
  unsigned action;
  const PuzzleKind* kind;  ///< null if its first operand names the puzzle
  /// It returns the exit code. It throws InputError, SystemError, ClosedPipe or `Stopped`.
  int (*run)(const Invocation&, SolverCore&);
  std::string_view operands;
  std::string_view summary;
  std::string_view details;
  std::vector<std::string_view> examples;
};

const std::vector<Command>& all_commands();

int run_solve(const Invocation& invocation, SolverCore& solver);
int run_compare(const Invocation& invocation, SolverCore& solver);
int run_verify(const Invocation& invocation, SolverCore& solver);
int run_explore(const Invocation& invocation, SolverCore& solver);
int run_generate(const Invocation& invocation, SolverCore& solver);
int run_tables(const Invocation& invocation, SolverCore& solver);

/// It is for waits and work that only a signal ends.
const Budget& until_signalled();

/// It throws InputError for bad usage.
void open_source(Invocation& invocation, SolverCore& solver);
/// It gives the text of --moves or --shorten.
Input open_moves(const Invocation& invocation, const Budget& budget);
/// It is for commands that take one puzzle. It prints its notes, and throws if it is bad.
Job only_job(PuzzleSource& source);

int exit_code_for(Stop cause);

}  // namespace puzzlesolve::cli
