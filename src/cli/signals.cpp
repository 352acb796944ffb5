#include "cli/signals.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <initializer_list>

namespace puzzlesolve::cli {
namespace {

constexpr std::initializer_list<int> stopping_signals = {SIGINT,  SIGTERM, SIGHUP,
                                                         SIGUSR1, SIGUSR2, SIGXCPU};

std::atomic<int> fatal_signal = 0;

bool is_from_terminal(const siginfo_t& info) {
#ifdef SI_KERNEL
  return info.si_code == SI_KERNEL;
#else
  return info.si_pid == 0;
#endif
}

void request_stop(int signal, siginfo_t* info, void* /*context*/) {
  if (signal == SIGHUP || (signal == SIGINT && is_from_terminal(*info))) fatal_signal = signal;
  stop_requested = true;
}

}  // namespace

std::atomic<bool> stop_requested = false;

void catch_signals() {
  for (const int signal : stopping_signals) {
    struct sigaction action {};
    // nohup, and a shell that starts a job in the background, ignore a signal on purpose.
    if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN) continue;
    action = {};
    action.sa_sigaction = request_stop;
    action.sa_flags = SA_SIGINFO;
    sigaction(signal, &action, nullptr);
  }
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

void ignore_signals() {
  for (const int signal : stopping_signals) std::signal(signal, SIG_IGN);
}

void note_closed_pipe() {
  int none = 0;
  fatal_signal.compare_exchange_strong(none, SIGPIPE);
}

void die_of_fatal_signal() {
  if (fatal_signal == 0) return;
  std::signal(fatal_signal, SIG_DFL);
  std::raise(fatal_signal);
}

void hold_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    // Opened the wrong way round, it fails as a closed one does.
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

}  // namespace puzzlesolve::cli
