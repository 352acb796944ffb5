// Memory accounting. Whatever grows with a search is charged to a budget before it is allocated,
// so a limit is never overshot.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <new>
#include <utility>

#include "puzzlesolve/options.hpp"

namespace puzzlesolve::detail {

class MemoryBudget {
 public:
  /// Searches that run side by side each have a budget, and draw on one `pool`.
  explicit MemoryBudget(std::uint64_t limit = unlimited, MemoryBudget* pool = nullptr)
      : limit_(limit), pool_(pool) {}

  /// Throws std::bad_alloc if the bytes do not fit.
  void charge(std::uint64_t bytes) {
    bool fits = true;
    for (MemoryBudget* budget = this; budget != nullptr; budget = budget->pool_) {
      fits &= budget->used_.fetch_add(bytes) + bytes <= budget->limit_;
    }
    if (!fits) {
      refund(bytes);
      throw std::bad_alloc();
    }
    const std::uint64_t used = used_;
    for (std::uint64_t peak = peak_; used > peak && !peak_.compare_exchange_weak(peak, used);) {
    }
  }

  void refund(std::uint64_t bytes) {
    for (MemoryBudget* budget = this; budget != nullptr; budget = budget->pool_)
      budget->used_ -= bytes;
  }

  [[nodiscard]] std::uint64_t available() const {
    std::uint64_t least = unlimited;
    for (const MemoryBudget* budget = this; budget != nullptr; budget = budget->pool_) {
      least = std::min(least, budget->limit_ - std::min(budget->limit_, budget->used_.load()));
    }
    return least;
  }
  /// Of the charges made to this budget itself.
  [[nodiscard]] std::uint64_t peak() const { return peak_; }

 private:
  std::uint64_t limit_;
  MemoryBudget* pool_;
  std::atomic<std::uint64_t> used_ = 0;
  std::atomic<std::uint64_t> peak_ = 0;
};

/// Bytes held against a budget for as long as this object lives.
class Charge {
 public:
  explicit Charge(MemoryBudget& budget, std::uint64_t bytes = 0) : budget_(&budget) { set(bytes); }
  Charge(Charge&& other) noexcept
      : budget_(other.budget_), bytes_(std::exchange(other.bytes_, 0)) {}
  Charge& operator=(Charge&& other) noexcept {
    std::swap(budget_, other.budget_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~Charge() { budget_->refund(bytes_); }

  void set(std::uint64_t bytes) {
    if (bytes > bytes_) {
      budget_->charge(bytes - bytes_);
    } else {
      budget_->refund(bytes_ - bytes);
    }
    bytes_ = bytes;
  }
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

 private:
  MemoryBudget* budget_;
  std::uint64_t bytes_ = 0;
};

}  // namespace puzzlesolve::detail
