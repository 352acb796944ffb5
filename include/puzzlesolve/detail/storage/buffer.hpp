// Growable arrays that are charged to a memory budget. Large ones sit on huge pages and grow by
// remapping, so growth neither copies nor doubles the peak, and freeing gigabytes takes moments.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <type_traits>
#include <vector>

#include "puzzlesolve/detail/memory.hpp"

// Sanitizers do not follow mremap: they would miss overruns, and see races on reused addresses.
#if defined(__linux__) && !defined(PUZZLESOLVE_SANITIZED)
#define PUZZLESOLVE_REMAPS 1
#endif

namespace puzzlesolve::detail {

/// The library's file for Linux defines it. It makes, grows or, for 0 bytes, frees pages that begin
/// as zeros. It is null if there is no room.
void* remap_pages(void* pages, std::size_t old_bytes, std::size_t bytes);

/// This is untyped memory whose new bytes are zero.
class Pages {
 public:
  explicit Pages(MemoryAccount& memory) : reservation_(memory) {}
  Pages(Pages&& other) noexcept
      : reservation_(std::move(other.reservation_)), data_(std::exchange(other.data_, nullptr)) {}
  Pages& operator=(Pages&& other) noexcept {
    reservation_ = std::move(other.reservation_);
    std::swap(data_, other.data_);
    return *this;
  }
  ~Pages() {
#ifdef PUZZLESOLVE_REMAPS
    if (size() >= huge_page) {
      remap_pages(data_, size(), 0);
      return;
    }
#endif
    std::free(data_);
  }

  void grow(std::size_t bytes) {
    const std::size_t old_bytes = size();
    if (bytes <= old_bytes) return;
    if (bytes >= huge_page / 2) bytes = (bytes + huge_page - 1) / huge_page * huge_page;
    reservation_.set(bytes);
    void* const grown = reallocate(old_bytes, bytes);
    if (grown == nullptr) {
      reservation_.set(old_bytes);
      throw std::bad_alloc();
    }
    data_ = grown;
  }

  [[nodiscard]] void* data() const { return data_; }
  [[nodiscard]] std::size_t size() const { return reservation_.bytes(); }

 private:
  static constexpr std::size_t huge_page = std::size_t{2} << 20;

  void* reallocate(std::size_t old_bytes, std::size_t bytes) {
#ifdef PUZZLESOLVE_REMAPS
    if (bytes >= huge_page) return remap(old_bytes, bytes);
#endif
    if (data_ == nullptr) return std::calloc(bytes, 1);
    auto* const grown = static_cast<char*>(std::realloc(data_, bytes));
    if (grown != nullptr) std::memset(grown + old_bytes, 0, bytes - old_bytes);
    return grown;
  }

#ifdef PUZZLESOLVE_REMAPS
  void* remap(std::size_t old_bytes, std::size_t bytes) {
    if (old_bytes >= huge_page) return remap_pages(data_, old_bytes, bytes);
    void* const grown = remap_pages(nullptr, 0, bytes);
    if (grown != nullptr && data_ != nullptr) {
      std::memcpy(grown, data_, old_bytes);
      std::free(data_);
    }
    return grown;
  }
#endif

  MemoryReservation reservation_;
  void* data_ = nullptr;
};

/// This is a vector of plain values. Elements start as zero bytes, and keep their value through a
/// shrink.
template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  explicit Buffer(MemoryAccount& memory, std::size_t size = 0) : pages_(memory) { resize(size); }

  /// It grows to just this size, for arrays that are sized once or seldom.
  void resize(std::size_t size) {
    pages_.grow(size * sizeof(T));
    size_ = size;
  }
  /// It adds `count` elements in amortised constant time, and returns the first.
  T* extend(std::size_t count) {
    if ((size_ + count) * sizeof(T) > pages_.size()) [[unlikely]] {
      constexpr std::size_t doubling_ends = std::size_t{16} << 20;
      const std::size_t spare = size_ * sizeof(T) < doubling_ends ? size_ : size_ / 8;
      pages_.grow((size_ + count + std::max<std::size_t>(spare, 32)) * sizeof(T));
    }
    size_ += count;
    return end() - count;
  }
  void push_back(T value) { *extend(1) = value; }
  void pop_back() { --size_; }
  void clear() { size_ = 0; }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] T* data() const { return static_cast<T*>(pages_.data()); }
  [[nodiscard]] T* begin() const { return data(); }
  [[nodiscard]] T* end() const { return data() + size_; }
  [[nodiscard]] T& back() const { return data()[size_ - 1]; }
  T& operator[](std::size_t index) const { return data()[index]; }

 private:
  Pages pages_;
  std::size_t size_ = 0;
};

/// These are reusable slots for values of any type. `heap_bytes` is what one value owns on the
/// heap.
template <class T>
class Slots {
 public:
  explicit Slots(MemoryAccount& memory, std::size_t heap_bytes = 0)
      : values_(make(memory)), reservation_(memory), bytes_each_(2 * sizeof(T) + heap_bytes) {}

  /// It makes slots up to `count` exist. References to slots do not survive this.
  void ensure(std::size_t count) {
    if (count <= values_.size()) [[likely]]
      return;
    if constexpr (plain) {
      values_.extend(count - values_.size());
    } else {
      reservation_.set(count * bytes_each_);
      values_.resize(count);
    }
  }
  T& operator[](std::size_t index) { return values_[index]; }

 private:
  static constexpr bool plain = std::is_trivially_copyable_v<T>;

  static auto make([[maybe_unused]] MemoryAccount& memory) {
    if constexpr (plain) {
      return Buffer<T>(memory);
    } else {
      return std::vector<T>();
    }
  }

  decltype(make(std::declval<MemoryAccount&>())) values_;
  MemoryReservation reservation_;
  std::size_t bytes_each_;
};

}  // namespace puzzlesolve::detail
