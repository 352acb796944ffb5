// A state as the searches hold it: a byte for each position, in chunks of one vector each.
#pragma once

#include <array>
#include <cstring>

#include "puzzles/rules/logic/rule_set.hpp"

#if defined(__SSSE3__) || defined(_M_X64)
#include <tmmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace puzzlesolve::rules {

inline constexpr int chunk_bytes = 16;

struct alignas(chunk_bytes) Chunk {
  std::array<std::uint8_t, chunk_bytes> bytes;

  [[nodiscard]] std::uint64_t half(int which) const {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes[8 * which], sizeof word);
    return word;
  }
};

/// It changes one chunk of a state. Each byte is kept, picked from a chunk of the state before, or
/// set.
struct Shuffle {
  static constexpr std::uint8_t no_pick = 0x80;

  Chunk kept;  ///< a mask
  Chunk picks;
  Chunk constants;
  int from;
  int to;

  void apply(const Chunk& source, Chunk& target) const {
#if defined(__SSSE3__) || defined(_M_X64)
    const auto load = [](const Chunk& chunk) {
      return _mm_load_si128(reinterpret_cast<const __m128i*>(&chunk));
    };
    const __m128i old = _mm_or_si128(_mm_and_si128(load(target), load(kept)), load(constants));
    _mm_store_si128(reinterpret_cast<__m128i*>(&target),
                    _mm_or_si128(old, _mm_shuffle_epi8(load(source), load(picks))));
#elif defined(__aarch64__)
    const auto load = [](const Chunk& chunk) { return vld1q_u8(chunk.bytes.data()); };
    const uint8x16_t old = vorrq_u8(vandq_u8(load(target), load(kept)), load(constants));
    vst1q_u8(target.bytes.data(), vorrq_u8(old, vqtbl1q_u8(load(source), load(picks))));
#elif defined(__wasm_simd128__)
    const auto load = [](const Chunk& chunk) { return wasm_v128_load(&chunk); };
    const v128_t old = wasm_v128_or(wasm_v128_and(load(target), load(kept)), load(constants));
    wasm_v128_store(&target, wasm_v128_or(old, wasm_i8x16_swizzle(load(source), load(picks))));
#else
    for (int byte = 0; byte < chunk_bytes; ++byte) {
      const std::uint8_t picked =
          picks.bytes[byte] == no_pick ? 0 : source.bytes[picks.bytes[byte]];
      target.bytes[byte] = (target.bytes[byte] & kept.bytes[byte]) | constants.bytes[byte] | picked;
    }
#endif
  }
};

/// It has room for the largest state, but touches only the chunks that it uses.
class ByteState {
 public:
  explicit ByteState(int positions) : size_((positions + chunk_bytes - 1) / chunk_bytes) {
    chunks_[0] = {};
    for (int index = 1; index < size_; ++index) chunks_[index] = {};
  }
  ByteState() : ByteState(1) {}
  explicit ByteState(const Values& values) : ByteState(static_cast<int>(values.size())) {
    std::memcpy(bytes(), values.data(), values.size());
  }
  ByteState(const ByteState& other) { *this = other; }
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): each chunk is copied onto itself.
  ByteState& operator=(const ByteState& other) {
    size_ = other.size_;
    chunks_[0] = other.chunks_[0];
    for (int index = 1; index < other.size_; ++index) chunks_[index] = other.chunks_[index];
    return *this;
  }

  [[nodiscard]] std::uint8_t* bytes() { return reinterpret_cast<std::uint8_t*>(&chunks_); }
  [[nodiscard]] const std::uint8_t* bytes() const {
    return reinterpret_cast<const std::uint8_t*>(&chunks_);
  }
  std::uint8_t operator[](std::size_t position) const { return bytes()[position]; }
  [[nodiscard]] const Chunk& chunk(int index) const { return chunks_[index]; }
  Chunk& chunk(int index) { return chunks_[index]; }
  [[nodiscard]] Values values(int positions) const { return {bytes(), bytes() + positions}; }

  friend bool operator==(const ByteState& one, const ByteState& other) {
    for (int index = 0; index < one.size_; ++index) {
      const Chunk& first = one.chunks_[index];
      const Chunk& second = other.chunks_[index];
      if (((first.half(0) ^ second.half(0)) | (first.half(1) ^ second.half(1))) != 0) return false;
    }
    return true;
  }

 private:
  int size_;
  std::array<Chunk, max_positions / chunk_bytes> chunks_;
};

}  // namespace puzzlesolve::rules
