// What standard C++ lacks, for GCC, clang and MSVC.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#if defined(_MSC_VER) && !defined(__clang__)
#define PUZZLESOLVE_MSVC 1
#include <intrin.h>
#define PUZZLESOLVE_INLINE_LAMBDA
#else
#define PUZZLESOLVE_INLINE_LAMBDA __attribute__((always_inline))
#endif

namespace puzzlesolve::detail {

[[gnu::always_inline]] inline void prefetch([[maybe_unused]] const void* address) {
#ifndef PUZZLESOLVE_MSVC
  __builtin_prefetch(address);
  // Without a visible effect g++ takes a function that only prefetches for a pure one, and drops
  // every call.
  asm volatile("");
#elif defined(_M_X64)
  _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0);
#endif
}

/// The compiler must read from memory whatever it has stored so far.
[[gnu::always_inline]] inline void forget_registers() {
#ifndef PUZZLESOLVE_MSVC
  asm volatile("" ::: "memory");
#endif
}

/// It gives the upper word of the product.
inline std::uint64_t multiply_high(std::uint64_t one, std::uint64_t other) {
#ifdef PUZZLESOLVE_MSVC
  return __umulh(one, other);
#else
  return static_cast<std::uint64_t>((static_cast<__uint128_t>(one) * other) >> 64);
#endif
}

#ifdef __cpp_lib_atomic_ref
template <class Word>
using AtomicRef = std::atomic_ref<Word>;
#else
/// This is as much of std::atomic_ref as is needed here; libc++ has it only from version 19 on.
template <class Word>
class AtomicRef {
 public:
  explicit AtomicRef(Word& word) : word_(&word) {}

  Word load(std::memory_order order) const {
    return __atomic_load_n(word_, static_cast<int>(order));
  }
  void store(Word value, std::memory_order order) const {
    __atomic_store_n(word_, value, static_cast<int>(order));
  }
  Word exchange(Word value, std::memory_order order) const {
    return __atomic_exchange_n(word_, value, static_cast<int>(order));
  }
  Word fetch_or(Word bits, std::memory_order order) const {
    return __atomic_fetch_or(word_, bits, static_cast<int>(order));
  }

 private:
  Word* word_;
};
#endif

}  // namespace puzzlesolve::detail
