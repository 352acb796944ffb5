// Reads the command line, runs the command, and turns every failure into a message and an exit
// code.
#include "cli/commands/commands.hpp"
#include "cli/help.hpp"
#include "cli/output.hpp"
#include "cli/ranks.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "support/errors.hpp"
#include "support/machine.hpp"

namespace puzzlesolve::cli {
namespace {

bool has_lost_reader = false;

int print_and_succeed(std::string_view text) {
  Output output;
  output << text;
  output.commit();
  return exit_code::solved;
}

int run_command(Invocation invocation, Cluster* cluster) {
  const Command* const command = invocation.command;
  if (invocation.version) return print_and_succeed("puzzlesolve " PUZZLESOLVE_VERSION "\n");
  if (invocation.help != Invocation::Help::none) {
    const bool full = invocation.help == Invocation::Help::full;
    return print_and_succeed(command != nullptr ? command_help(*command, full)
                                                : general_help(full));
  }
  if (command == nullptr) {
    print_aside(general_help(false));
    return exit_code::bad_input;
  }
  if (invocation.quiet) silence_notes();
  for (const std::string& note : invocation.notes) print_note(note);
  invocation.request.cancel = &stop_requested;
  invocation.request.on_progress = progress_printer();
  invocation.resources.on_note = print_note;
  SolverCore solver(invocation.resources, cluster);
  // Its source may hold some of the solver's memory, so it must end first.
  Invocation running = std::move(invocation);
  if ((command->action & action::reading) != 0) open_source(running, solver);
  return command->run(running, solver);
}

int run_and_report(const std::vector<std::string>& words, Cluster* cluster) {
  try {
    require_processor();
    return run_command(read_invocation(words), cluster);
  } catch (const InputError& error) {
    print_error(error.what());
    return exit_code::bad_input;
  } catch (const SystemError& error) {
    print_error(error.what());
  } catch (const ClosedPipe&) {
    has_lost_reader = true;
  } catch (const Stopped& stopped) {
    (stopped.cause == Stop::cancelled ? print_note : print_error)(describe(stopped.cause));
    return exit_code_for(stopped.cause);
  } catch (const std::bad_alloc&) {
    print_error(describe(Stop::memory));
    return exit_code::limit;
  } catch (const std::exception& error) {
    print_error(format_text("this is a bug in puzzlesolve: {}", error.what()));
  }
  return exit_code::system_failure;
}

int run(const std::vector<std::string>& words) {
  Rank rank(words);
  os::catch_stop_requests(stop_requested);
  if (rank.is_helper()) {
    rank.help();
    return exit_code::solved;
  }
  const int code = run_and_report(words, rank.cluster());
  clear_progress();
  return code;
}

}  // namespace
}  // namespace puzzlesolve::cli

int main(int count, char** words) {
  const int code = puzzlesolve::cli::run(puzzlesolve::os::begin_process(count, words));
  puzzlesolve::os::end_as_shells_expect(puzzlesolve::cli::has_lost_reader);
  return code;
}
