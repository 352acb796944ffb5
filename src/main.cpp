// Reads the command line, runs the command, and turns every failure into a message and an exit
// code.
#include <csignal>

#include "arguments/help.hpp"
#include "arguments/settings.hpp"
#include "commands/commands.hpp"
#include "common/errors.hpp"
#include "common/words.hpp"
#include "io/output.hpp"
#include "io/signals.hpp"
#include "io/terminal.hpp"
#include "jobs/remote.hpp"

namespace puzzlesolve::cli {
namespace {

constexpr int closed_pipe = 128 + SIGPIPE;

int print_and_succeed(std::string_view text) {
  Output output;
  output << text;
  output.commit();
  return exit_code::solved;
}

int run_command(const Arguments& arguments, Cluster* cluster) {
  const CommandSpec* const command = arguments.command;
  if (arguments.has("version")) return print_and_succeed("puzzlesolve " PUZZLESOLVE_VERSION "\n");
  if (arguments.has("help"))
    return print_and_succeed(command != nullptr ? command_help(*command) : general_help());
  if (command == nullptr) {
    print_aside(general_help());
    return exit_code::bad_input;
  }
  switch (command->scope & scope::actions) {
    case scope::compare: return run_compare(arguments);
    case scope::verify: return run_verify(arguments);
    case scope::explore: return run_explore(arguments);
    case scope::generate: return run_generate(arguments);
    case scope::tables: return run_tables(arguments);
    default: return run_solve(arguments, cluster);
  }
}

int run_and_report(const std::vector<std::string>& words, Cluster* cluster) {
  try {
    return run_command(Arguments(words), cluster);
  } catch (const InputError& error) {
    print_error(error.what());
    return exit_code::bad_input;
  } catch (const SystemError& error) {
    print_error(error.what());
  } catch (const ClosedPipe&) {
    return closed_pipe;
  } catch (const Interrupted&) {
    print_note("interrupted");
    return exit_code::interrupted;
  } catch (const std::bad_alloc&) {
    print_error("out of memory");
  } catch (const std::exception& error) {
    print_error(concat("this is a bug in puzzlesolve: ", error.what()));
  }
  return exit_code::system_failure;
}

int run(const std::vector<std::string>& words) {
  const std::unique_ptr<Cluster> cluster = Cluster::join([&] { return threads_to_offer(words); });
  catch_signals();
  if (cluster && !cluster->is_leader()) {
    serve_requests(*cluster, words);
    return exit_code::solved;
  }
  const int code = run_and_report(words, cluster.get());
  clear_progress();
  return code;
}

}  // namespace
}  // namespace puzzlesolve::cli

int main(int count, char** words) {
  const int code = puzzlesolve::cli::run({words + 1, words + count});
  if (code == puzzlesolve::cli::closed_pipe) puzzlesolve::cli::die_of_closed_pipe();
  return code;
}
