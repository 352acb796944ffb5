// A loop whose turns run on several threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace puzzlesolve::detail {

/// These are the threads that a search may use.
struct Cores {
  unsigned threads = 1;
  /// These are cores that no other search is using. Without it, the search has all `threads` to
  /// itself.
  std::atomic<int>* idle = nullptr;
};

/// This is the caller's own core and as many idle ones as it may have, for as long as this lives.
class BorrowedCores {
 public:
  explicit BorrowedCores(Cores cores)
      : idle_(cores.idle), borrowed_(static_cast<int>(std::max(cores.threads, 1U)) - 1) {
    if (idle_ == nullptr) return;
    const int wanted = borrowed_;
    int idle = *idle_;
    do {
      borrowed_ = std::clamp(idle, 0, wanted);
    } while (!idle_->compare_exchange_weak(idle, idle - borrowed_));
  }
  BorrowedCores(const BorrowedCores&) = delete;
  BorrowedCores& operator=(const BorrowedCores&) = delete;
  ~BorrowedCores() {
    if (idle_ != nullptr) *idle_ += borrowed_;
  }

  [[nodiscard]] unsigned threads() const { return static_cast<unsigned>(borrowed_) + 1; }

 private:
  std::atomic<int>* idle_;
  int borrowed_;
};

/// It calls `body(index)` for each index below `count`. The first exception ends the loop, and is
/// thrown again here.
template <class Body>
void parallel_for(std::size_t count, unsigned threads, Body&& body) {
  std::atomic<std::size_t> next = 0;
  std::exception_ptr failure;
  std::mutex failure_mutex;
  const auto work = [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) body(index);
    } catch (...) {
      next = count;
      const std::lock_guard lock(failure_mutex);
      if (!failure) failure = std::current_exception();
    }
  };

  std::vector<std::thread> helpers;
  try {
    while (helpers.size() + 1 < std::min<std::size_t>(threads, count)) helpers.emplace_back(work);
  } catch (const std::system_error&) {
    // The system allows no more threads. Those that run will do the work.
  }
  work();
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace puzzlesolve::detail
