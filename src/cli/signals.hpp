// How the process is asked to stop, and how it ends.
#pragma once

#include <atomic>

namespace puzzlesolve::cli {

/// Set by SIGINT and SIGTERM. Every Budget looks at it.
extern std::atomic<bool> stop_requested;

/// Unwinds when nobody reads the output any more.
struct ClosedPipe {};

/// Also makes a closed pipe or a file size limit an error from `write`, and not a sudden death.
void catch_signals();
/// For a process that another one tells when to stop.
void ignore_signals();
/// Ends as a closed pipe ends any other tool: by the signal, without a word.
void die_of_closed_pipe();

}  // namespace puzzlesolve::cli
