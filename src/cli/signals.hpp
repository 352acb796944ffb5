// How the process begins, is asked to stop, and ends.
#pragma once

#include <atomic>

namespace puzzlesolve::cli {

/// Set by SIGINT, SIGTERM and SIGHUP, and by the signals with which schedulers warn. Every Budget
/// looks at it.
extern std::atomic<bool> stop_requested;

/// Unwinds when nobody reads the output any more.
struct ClosedPipe {};

/// Keeps a file that is opened later from getting the number of a closed standard stream.
void hold_closed_streams();

/// Also makes a closed pipe or a file size limit an error from `write`, and not a sudden death.
void catch_signals();
/// For a process that another one tells when to stop.
void ignore_signals();

void note_closed_pipe();
/// After Ctrl-C, a hang-up or a closed pipe, ends by that signal: only so does a shell know to end
/// its loop too. Returns if there was none, or if a program sent the request to stop.
void die_of_fatal_signal();

}  // namespace puzzlesolve::cli
