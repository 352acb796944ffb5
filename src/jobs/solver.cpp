#include "jobs/solver.hpp"

#include "common/words.hpp"
#include "io/terminal.hpp"
#include "jobs/remote.hpp"

namespace puzzlesolve::cli {

Solution Solver::solve(const Task& task) const {
  const bool is_alone = task.idle_cores == nullptr;
  detail::Monitor monitor = resources.make_monitor();
  Context context{monitor, resources.threads, task.idle_cores, explains, task.tree};
  context.from.rung = task.first_rung;
  if (cluster != nullptr && is_alone) lend_cluster(*cluster, task.puzzle, context);

  if (checkpoint != nullptr) {
    if (auto saved = checkpoint->find(task.index, task.puzzle);
        saved && saved->first_rung == task.first_rung) {
      if (is_alone) {
        print_note(saved->finished ? concat(checkpoint->path(), " holds the finished result")
                                   : concat("resuming from ", checkpoint->path(), " after ",
                                            count_of(saved->bookmark.position.generated, "node")));
      }
      if (saved->finished) return std::move(saved->solution);
      context.from = saved->bookmark;
    }
    context.save_seconds = checkpoint->interval();
    context.save = [&](const Bookmark& bookmark) {
      checkpoint->record(task.index, task.puzzle,
                         {.first_rung = task.first_rung, .bookmark = bookmark});
    };
  }

  Solution solution = task.remote ? solve_remotely(*cluster, task.puzzle, task.first_rung)
                                  : task.puzzle.solve(method, context);
  if (checkpoint != nullptr && solution.stop == Stop::none) {
    checkpoint->record(task.index, task.puzzle,
                       {.first_rung = task.first_rung, .finished = true, .solution = solution});
  }
  return solution;
}

}  // namespace puzzlesolve::cli
