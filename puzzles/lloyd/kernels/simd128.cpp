// The tile kernel for 128-bit vectors: four lanes. scalar.cpp shows what each operation means.
// Only the byte shuffle and the lanes' signs differ between SSE, NEON and WebAssembly.
#include <cstring>

#include "puzzles/lloyd/kernels/tile_kernel.hpp"

#if defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#else
#include <smmintrin.h>
#endif

namespace puzzlesolve::lloyd {
namespace {

using FourWords = std::uint32_t __attribute__((vector_size(16)));

#if defined(__aarch64__)
FourWords shuffle_bytes(FourWords table, FourWords index) {
  return reinterpret_cast<FourWords>(
      vqtbl1q_u8(reinterpret_cast<uint8x16_t>(table), reinterpret_cast<uint8x16_t>(index)));
}
unsigned bits_of(FourWords mask) { return vaddvq_u32(mask & FourWords{1, 2, 4, 8}); }
#elif defined(__wasm_simd128__)
FourWords shuffle_bytes(FourWords table, FourWords index) {
  return wasm_i8x16_swizzle(table, index);
}
unsigned bits_of(FourWords mask) { return wasm_i32x4_bitmask(mask); }
#else
FourWords shuffle_bytes(FourWords table, FourWords index) {
  return reinterpret_cast<FourWords>(
      _mm_shuffle_epi8(reinterpret_cast<__m128i>(table), reinterpret_cast<__m128i>(index)));
}
unsigned bits_of(FourWords mask) {
  return static_cast<unsigned>(_mm_movemask_ps(reinterpret_cast<__m128>(mask)));
}
#endif

/// Each mask has the bytes of its lanes here, in order, and their number.
struct PackingTable {
  std::array<std::array<std::uint32_t, 4>, 16> bytes;
  std::array<std::size_t, 16> counts;
};
alignas(16) constexpr PackingTable packings = [] {
  PackingTable table{};
  for (std::uint32_t mask = 0; mask < 16; ++mask) {
    for (std::uint32_t lane = 0; lane < 4; ++lane) {
      if ((mask >> lane & 1) != 0)
        table.bytes[mask][table.counts[mask]++] = 0x03020100 + lane * 0x04040404;
    }
  }
  return table;
}();

struct FourLanes {
  using Words = FourWords;
  using Mask = std::int32_t __attribute__((vector_size(16)));
  static constexpr std::size_t width = 4;

  struct Packing {
    Words bytes;
    std::size_t count;
    Words operator()(Words words) const { return shuffle_bytes(words, bytes); }
  };

  static Words load(const void* from) {
    Words words;
    std::memcpy(&words, from, sizeof words);
    return words;
  }
  static void store(std::uint32_t* to, Words words) { std::memcpy(to, &words, sizeof words); }
  static Packing packing(Mask mask) {
    const unsigned bits = bits_of(reinterpret_cast<Words>(mask));
    return {load(packings.bytes[bits].data()), packings.counts[bits]};
  }

  static Mask first(std::size_t count) {
    return Mask{0, 1, 2, 3} < static_cast<std::int32_t>(count);
  }
  static Mask equal(Words one, Words other) { return one == other; }
  static Mask not_negative(Words words) { return reinterpret_cast<Mask>(words) >= 0; }
  static Mask both(Mask one, Mask other) { return one & other; }
  static Mask either(Mask one, Mask other) { return one | other; }
  static bool any(Mask mask) { return bits_of(reinterpret_cast<Words>(mask)) != 0; }
  static Words select(Mask mask, Words yes, Words no) { return mask ? yes : no; }

  static Words byte_table(const std::uint8_t* bytes) { return load(bytes); }
  static Words look_up_byte(Words table, Words index) { return shuffle_bytes(table, index); }
  static Words gather(const std::uint32_t* table, Words index, Mask mask) {
    index = select(mask, index, Words{});
    return Words{table[index[0]], table[index[1]], table[index[2]], table[index[3]]};
  }

  static Words max(Words one, Words other) { return one > other ? one : other; }
  static std::uint32_t sum(Words words) { return words[0] + words[1] + words[2] + words[3]; }
  static std::uint32_t largest(Words words) {
    words = max(words, Words{words[2], words[3]});
    return words[0] > words[1] ? words[0] : words[1];
  }
};

/// The pattern kernel lives on shifts and permutes that differ by lane, which most of these lack.
KernelTally search_patterns_singly(const PatternKernelData& data, const KernelJob& job) {
  return scalar_kernels.patterns(data, job);
}

}  // namespace

const Kernels simd128_kernels = {search_tiles<FourLanes>, search_patterns_singly};

}  // namespace puzzlesolve::lloyd
