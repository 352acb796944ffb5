#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "formats/distances.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::cli {

int run_explore(const Invocation& invocation, SolverCore& solver) {
  const Job job = only_job(*invocation.source);
  const Format format = invocation.format.value_or(Format::table);
  Output output;
  DistanceCounts<SceneValues> found =
      solver.explore(*job.puzzle, invocation.request, farthest_shown,
                     invocation.lists_states ? state_lister(*job.puzzle, format, output) : nullptr);
  const Stop stop = found.stop;
  stop_requested = false;
  if (!invocation.lists_states)
    write_distances(job, std::move(found), format, output.takes_colour(), output);
  output.commit();
  if (stop == Stop::none) return exit_code::solved;
  print_note(
      format_text("{}; what is shown is exact, but there are states further away", describe(stop)));
  return exit_code_for(stop);
}

}  // namespace puzzlesolve::cli
