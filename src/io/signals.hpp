// How the process is asked to stop, and how it ends.
#pragma once

#include <atomic>

namespace puzzlesolve::cli {

namespace exit_code {
inline constexpr int solved = 0;
inline constexpr int unsolvable = 1;
inline constexpr int bad_input = 2;
inline constexpr int limit = 3;
inline constexpr int system_failure = 4;
inline constexpr int interrupted = 130;
}  // namespace exit_code

/// Set by SIGINT and SIGTERM, and by a thread that has failed. Every loop that can take long looks
/// at it.
extern std::atomic<bool> stop_requested;

/// Unwinds from a wait for input or output once a stop is requested.
struct Interrupted {};
/// Unwinds when nobody reads the output any more.
struct ClosedPipe {};

/// Also makes a closed pipe or a file size limit an error from `write`, and not a sudden death.
void catch_signals();
/// For a process that another one tells when to stop.
void ignore_signals();
/// Ends as a closed pipe ends any other tool: by the signal, without a word.
void die_of_closed_pipe();

}  // namespace puzzlesolve::cli
