#include "cli/commands/commands.hpp"

#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "puzzles/list.hpp"
#include "support/errors.hpp"

namespace puzzlesolve::cli {

const std::vector<Command>& all_commands() {
  static const std::vector<Command> all = [] {
    std::vector<Command> commands;
    for (const PuzzleKind& kind : all_puzzles()) {
      commands.push_back({kind.name, action::solve, &kind, run_solve, kind.operands, kind.summary,
                          kind.details, kind.examples});
    }
    commands.insert(
        commands.end(),
        {
            {"compare",
             action::compare,
             nullptr,
             run_compare,
             "PUZZLE ...",
             "time algorithms against each other",
             "PUZZLE is a puzzle's command, with its usual operands and options. Each run has "
             "one thread, 10 seconds and at most 2 GB, unless options say otherwise.",
             {"compare lloyd board.txt", "compare water 4 3 5 --algo bfs,astar --h zero,manhattan",
              "compare lloyd --batch boards.txt --format html > comparison.html"}},
            {"verify",
             action::verify,
             nullptr,
             run_verify,
             "PUZZLE ... --moves TEXT",
             "replay a solution from any solver",
             "Names the first illegal move, or shows the state reached. Exits with 0 if the moves "
             "solve "
             "the puzzle, and with 1 if they do not.",
             {"verify lloyd --board '1 2 3/4 0 6/7 5 8' --moves DR",
              "verify clock 12 1 3 --moves '+1; +1' --optimal"}},
            {"explore",
             action::explore,
             nullptr,
             run_explore,
             "PUZZLE ...",
             "count the states at each distance",
             "Counts from the start; for a --size and no board, from the goal.",
             {"explore lloyd --size 3x3", "explore water 4 3 5 --format json"}},
            {"generate",
             action::generate,
             nullptr,
             run_generate,
             "WxH | PUZZLE ...",
             "make random boards",
             "Prints one board a line, ready for --batch. A size alone gives sliding tiles, whose "
             "boards are uniformly random. With --distance, each board has 20 seconds, unless "
             "--time-limit says otherwise.",
             {"generate 4x4 --count 10 --seed 1", "generate 3x3 --distance 20",
              "generate rushhour 6x6 --distance 15", "generate blocks --hardest layout.txt",
              "generate rules pancakes.psvn --count 5"}},
            {"tables",
             action::tables,
             &all_puzzles().front(),
             run_tables,
             "build WxH | list | verify | clear",
             "manage the pattern tables",
             "Solves build tables when they need them, so this is only for building ahead, "
             "checking and "
             "tidying up.",
             {"tables build 4x4 --tier large", "tables list"}},
        });
    return commands;
  }();
  return all;
}

const Budget& until_signalled() {
  static const Budget budget({.cancel = &stop_requested});
  return budget;
}

void open_source(Invocation& invocation, SolverCore& solver) {
  open_source(invocation, solver, invocation.command->action, invocation.operands,
              until_signalled(), print_note);
  if (const auto paths = invocation.source->input_paths(invocation.operands);
      invocation.moves == "-" && std::count(paths.begin(), paths.end(), "-") > 0)
    throw InputError("standard input cannot give both the puzzle and the moves");
}

Input open_moves(const Invocation& invocation, const Budget& budget) {
  return invocation.moves == "-" ? Input("-", budget)
                                 : Input::of_text(*invocation.moves, "the moves", budget);
}

Job only_job(PuzzleSource& source) {
  Job job = source.next(until_signalled())();
  if (job.stop != Stop::none) throw Stopped{job.stop};
  if (!job.puzzle) throw InputError(job.error);
  for (const std::string& note : job.notes) print_note(note);
  return job;
}

int exit_code_for(Stop cause) {
  return cause == Stop::cancelled ? exit_code::interrupted : exit_code::limit;
}

}  // namespace puzzlesolve::cli
