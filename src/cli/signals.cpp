#include "cli/signals.hpp"

#include <csignal>
#include <initializer_list>

namespace puzzlesolve::cli {
namespace {

void set_handler(std::initializer_list<int> signals, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  for (const int signal : signals) sigaction(signal, &action, nullptr);
}

}  // namespace

std::atomic<bool> stop_requested = false;

void catch_signals() {
  set_handler({SIGINT, SIGTERM}, [](int) { stop_requested = true; });
  set_handler({SIGPIPE, SIGXFSZ}, SIG_IGN);
}

void ignore_signals() { set_handler({SIGINT, SIGTERM}, SIG_IGN); }

void die_of_closed_pipe() {
  set_handler({SIGPIPE}, SIG_DFL);
  std::raise(SIGPIPE);
}

}  // namespace puzzlesolve::cli
