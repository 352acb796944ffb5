// How the command is asked to stop.
#pragma once

#include <atomic>

namespace puzzlesolve::cli {

/// It is set by Ctrl-C and other requests to stop. Every Budget looks at it.
inline std::atomic<bool> stop_requested = false;

/// It unwinds when nobody reads the output any more.
struct ClosedPipe {};

}  // namespace puzzlesolve::cli
