#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "solver/solver_core.hpp"
#include "support/errors.hpp"

namespace puzzlesolve::cli {

int run_generate(const Invocation& invocation, SolverCore& solver) {
  Output output;
  try {
    solver.generate(*invocation.source, invocation.operands, invocation.generation,
                    invocation.request, [&](const std::string& line) {
                      output << line << "\n";
                      if (!invocation.generation.distances.empty()) output.flush();
                    });
  } catch (const OutOfReach& error) {
    print_error(error.what());
    return exit_code::limit;
  } catch (const InputError&) {
    output.flush();
    throw;
  }
  output.commit();
  return exit_code::solved;
}

}  // namespace puzzlesolve::cli
