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

/// It holds the making of plain containers to a budget, which must outlive it.
class Meter {
 public:
  explicit Meter(Budget& of_work) : budget(of_work), held_(budget.memory()) {}

  /// Call it before each step, with the memory that the step will keep. It throws at a limit.
  void add(std::uint64_t bytes) {
    held_.set(held_.bytes() + bytes);
    budget.check();
  }
  [[nodiscard]] std::uint64_t bytes() const { return held_.bytes(); }

  Budget& budget;

 private:
  MemoryReservation held_;
};

/// It waits for the mutex, but throws at a limit.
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
