// Runs a call so that Python's signals, threads and exit still work.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <exception>
#include <thread>

#include "puzzlesolve/solver.hpp"

namespace puzzlesolve::python {

namespace nb = nanobind;

/// Python only takes note of a signal, and runs its handler when the main thread next looks. While
/// this lives, the search looks for it. A handler that raises ends the search.
class SignalWatch {
 public:
  explicit SignalWatch(Query& query) {
    query.cancel = &has_raised_;
    query.on_progress = [this](const Progress&) { run_handlers(); };
  }

  void rethrow() const {
    if (raised_) std::rethrow_exception(raised_);
  }

 private:
  using Clock = std::chrono::steady_clock;
  /// Taking the interpreter's lock may mean waiting for another thread.
  static constexpr std::chrono::milliseconds interval{50};

  void run_handlers() {
    if (std::this_thread::get_id() != main_thread_ || has_raised_ || Clock::now() < next_look_)
      return;
    const nb::gil_scoped_acquire lock;
    if (PyErr_CheckSignals() != 0) {
      raised_ = std::make_exception_ptr(nb::python_error());
      has_raised_ = true;
    }
    next_look_ = Clock::now() + interval;
  }

  std::thread::id main_thread_ = std::this_thread::get_id();
  Clock::time_point next_look_ = Clock::now() + interval;
  std::atomic<bool> has_raised_ = false;
  std::exception_ptr raised_;
};

/// A thread that asks for the lock back while the interpreter shuts down is killed in the middle of
/// C++ code. So the calls of daemon threads are ended first, with a SystemExit.
class OtherThreadsCall {
 public:
  explicit OtherThreadsCall(Query& query) {
    rethrow();
    query.cancel = &is_exiting;
    ++under_way;
  }
  OtherThreadsCall(const OtherThreadsCall&) = delete;
  OtherThreadsCall& operator=(const OtherThreadsCall&) = delete;
  ~OtherThreadsCall() { --under_way; }

  static void rethrow() {
    if (!is_exiting) return;
    PyErr_SetNone(PyExc_SystemExit);
    throw nb::python_error();
  }

  static void end_all() {
    is_exiting = true;
    const nb::gil_scoped_release others_may_end;
    while (under_way > 0) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }

 private:
  static inline std::atomic<bool> is_exiting = false;
  static inline std::atomic<int> under_way = 0;
};

/// What the `Watch` has to raise comes before the result, or the error, of the call that it ended.
template <class Watch, class Work>
auto watched(const Work& work, const Solver& solver, Query& query) {
  Watch watch(query);
  std::optional<std::invoke_result_t<Work, const Solver&, Query&>> result;
  try {
    // A space in Python is called all the time, and lets other threads run as any Python code does.
    std::optional<nb::gil_scoped_release> others_may_run;
    if (!query.space) others_may_run.emplace();
    result.emplace(std::invoke(work, solver, query));
  } catch (const std::runtime_error&) {
    watch.rethrow();
    throw;
  }
  watch.rethrow();
  return std::move(*result);
}

/// It ends a search that took every move to cost 1.
struct CostsFound {};

/// It makes a method of `work(solver, query, more...)` that runs without the interpreter's lock.
template <class... More, class Work>
auto unlocked(Work work) {
  return [work](const Solver& solver, Query& query, bool is_main_thread, More... more) {
    const auto bound = [&](const Solver& same, const Query& asked) {
      return std::invoke(work, same, asked, more...);
    };
    for (;;) {
      try {
        return is_main_thread ? watched<SignalWatch>(bound, solver, query)
                              : watched<OtherThreadsCall>(bound, solver, query);
      } catch (const CostsFound&) {
        query.space->has_costs = true;
      }
    }
  };
}

}  // namespace puzzlesolve::python
