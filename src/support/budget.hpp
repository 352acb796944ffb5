// The library's limits, memory and threads, under the short names that the rest of the program
// uses.
#pragma once

#include "puzzlesolve/detail/budget.hpp"
#include "puzzlesolve/detail/parallel.hpp"
#include "puzzlesolve/detail/storage/buffer.hpp"

namespace puzzlesolve {

using detail::Budget;
using detail::Buffer;
using detail::describe;
using detail::MemoryAccount;
using detail::MemoryReservation;
using detail::parallel_for;
using detail::Stopped;
using detail::Stopwatch;
using detail::until_stopped;

/// Waits for the mutex, but throws at a limit.
inline std::unique_lock<std::timed_mutex> lock_within(std::timed_mutex& mutex,
                                                      const Budget& budget) {
  std::unique_lock lock(mutex, std::try_to_lock);
  // ThreadSanitizer knows only the wait on this clock.
  while (!lock &&
         !lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(5))) {
    budget.check();
    budget.report({.activity = "waiting for tables"});
  }
  return lock;
}

}  // namespace puzzlesolve
