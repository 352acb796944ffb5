// Holds a piece of work to its limits, and passes its progress on. Every loop that can run long
// takes a Budget.
#pragma once

#include <algorithm>
#include <chrono>

#include "puzzlesolve/detail/memory.hpp"
#include "puzzlesolve/options.hpp"
#include "puzzlesolve/result.hpp"

namespace puzzlesolve::detail {

/// It unwinds a search that met a limit. It never leaves the library.
struct Stopped {
  Stop cause;
};

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

class Budget {
 public:
  /// It draws its memory on `pool`, and is cancelled with `whole`.
  explicit Budget(const Options& options, MemoryAccount* pool = nullptr,
                  const Budget* whole = nullptr)
      : limits_(options.limits),
        cancel_(options.cancel),
        whole_(whole),
        on_progress_(options.on_progress),
        memory_(options.limits.bytes, pool) {}

  /// It gives the reason to stop now, if any. It reads the clock, so ask once in many nodes.
  [[nodiscard]] Stop due() const {
    for (const Budget* part = this; part != nullptr; part = part->whole_) {
      if (part->cancelled_ || (part->cancel_ != nullptr && *part->cancel_)) return Stop::cancelled;
    }
    return seconds_left() <= 0 ? Stop::time : Stop::none;
  }
  void check() const {
    if (const Stop cause = due(); cause != Stop::none) throw Stopped{cause};
  }
  void cancel() { cancelled_ = true; }
  void report(const Progress& progress) const {
    if (on_progress_) on_progress_(progress);
  }

  [[nodiscard]] double seconds_used() const { return clock_.seconds(); }
  [[nodiscard]] double seconds_left() const {
    return limits_.seconds - seconds_aside_ - seconds_used();
  }
  /// It keeps the last part of the time for what follows the work, such as writing its result.
  void set_aside(double seconds) { seconds_aside_ = seconds; }
  [[nodiscard]] const Limits& limits() const { return limits_; }
  /// It runs `work` with a part of the whole allowance. Time and node limits only get tighter, and
  /// are as before afterwards.
  template <class Work>
  auto within(const Limits& part, Work&& work) {
    struct Restorer {
      Limits& limits;
      Limits whole;
      ~Restorer() { limits = whole; }
    } const restorer{limits_, limits_};
    limits_.nodes = std::min(limits_.nodes, part.nodes);
    limits_.seconds = std::min(limits_.seconds, part.seconds);
    return work();
  }
  MemoryAccount& memory() { return memory_; }

 private:
  Limits limits_;
  const std::atomic<bool>* cancel_;
  const Budget* whole_;
  std::atomic<bool> cancelled_ = false;
  std::function<void(const Progress&)> on_progress_;
  MemoryAccount memory_;
  Stopwatch clock_;
  double seconds_aside_ = 0;
};

inline const char* describe(Stop cause) {
  switch (cause) {
    case Stop::time: return "the time limit was reached";
    case Stop::memory: return "the memory limit was reached";
    case Stop::nodes: return "the node limit was reached";
    case Stop::cancelled: return "interrupted";
    case Stop::dead_end: return "the beam lost its way";
    case Stop::none: break;
  }
  return "";
}

template <class Move>
void give_up(Result<Move>& result, Stop cause) {
  result.status = Status::limit;
  result.stop = cause;
  result.reason = describe(cause);
}

/// It runs `work`, and returns the limit that ended it, if one did.
template <class Work>
Stop until_stopped(Work&& work) {
  try {
    work();
    return Stop::none;
  } catch (const Stopped& stopped) {
    return stopped.cause;
  } catch (const std::bad_alloc&) {
    return Stop::memory;
  }
}

}  // namespace puzzlesolve::detail
