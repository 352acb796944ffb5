#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "solver/generation.hpp"
#include "support/errors.hpp"

namespace puzzlesolve::cli {

int run_generate(const Invocation& invocation, SolverCore& solver) {
  expect_operands(invocation.operands, 1, 1, "generate WxH");
  Output output;
  try {
    generate_boards(invocation, invocation.operands[0], solver, [&](const std::string& line) {
      output << line << "\n";
      if (invocation.distance) output.flush();
    });
  } catch (const OutOfReach& error) {
    print_error(error.what());
    return exit_code::limit;
  }
  output.commit();
  return exit_code::solved;
}

}  // namespace puzzlesolve::cli
