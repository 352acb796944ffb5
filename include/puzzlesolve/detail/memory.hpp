// Memory accounting. Whatever grows with a search is charged to an account before it is allocated,
// so a limit is never overshot.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <new>
#include <utility>

#include "puzzlesolve/options.hpp"

namespace puzzlesolve::detail {

class MemoryAccount {
 public:
  /// Searches that run side by side each have an account, and draw on one `pool`.
  explicit MemoryAccount(std::uint64_t limit = unlimited, MemoryAccount* pool = nullptr)
      : limit_(limit), pool_(pool) {}

  /// It throws std::bad_alloc if the bytes do not fit.
  void charge(std::uint64_t bytes) {
    bool fits = true;
    for (MemoryAccount* account = this; account != nullptr; account = account->pool_) {
      fits &= account->used_.fetch_add(bytes) + bytes <= account->limit_;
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
    for (MemoryAccount* account = this; account != nullptr; account = account->pool_)
      account->used_ -= bytes;
  }

  [[nodiscard]] std::uint64_t available() const {
    std::uint64_t least = unlimited;
    for (const MemoryAccount* account = this; account != nullptr; account = account->pool_) {
      least = std::min(least, account->limit_ - std::min(account->limit_, account->used_.load()));
    }
    return least;
  }
  /// It counts only the charges that were made to this account itself.
  [[nodiscard]] std::uint64_t peak() const { return peak_; }

 private:
  std::uint64_t limit_;
  MemoryAccount* pool_;
  std::atomic<std::uint64_t> used_ = 0;
  std::atomic<std::uint64_t> peak_ = 0;
};

/// These are bytes held against an account for as long as this object lives.
class MemoryReservation {
 public:
  explicit MemoryReservation(MemoryAccount& account, std::uint64_t bytes = 0) : account_(&account) {
    set(bytes);
  }
  MemoryReservation(MemoryReservation&& other) noexcept
      : account_(other.account_), bytes_(std::exchange(other.bytes_, 0)) {}
  MemoryReservation& operator=(MemoryReservation&& other) noexcept {
    std::swap(account_, other.account_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~MemoryReservation() { account_->refund(bytes_); }

  void set(std::uint64_t bytes) {
    if (bytes > bytes_) {
      account_->charge(bytes - bytes_);
    } else {
      account_->refund(bytes_ - bytes);
    }
    bytes_ = bytes;
  }
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

 private:
  MemoryAccount* account_;
  std::uint64_t bytes_ = 0;
};

}  // namespace puzzlesolve::detail
