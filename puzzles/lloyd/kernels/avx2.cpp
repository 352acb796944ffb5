// The kernels for AVX2: eight lanes. scalar.cpp shows what each operation means.
#include <immintrin.h>

#include "puzzles/lloyd/kernels/pattern_kernel.hpp"
#include "puzzles/lloyd/kernels/tile_kernel.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// Each mask has the numbers of its lanes here, in order. AVX2 has no instruction that packs lanes.
constexpr auto lanes_of_mask = [] {
  std::array<std::array<std::uint32_t, 8>, 256> table{};
  for (std::uint32_t mask = 0; mask < table.size(); ++mask) {
    for (std::uint32_t lane = 0, count = 0; lane < 8; ++lane) {
      if ((mask >> lane & 1) != 0) table[mask][count++] = lane;
    }
  }
  return table;
}();

struct EightLanes {
  using Words = std::uint32_t __attribute__((vector_size(32)));
  using Mask = std::int32_t __attribute__((vector_size(32)));
  static constexpr std::size_t width = 8;

  template <class Vector>
  static __m256i raw(Vector vector) {
    return reinterpret_cast<__m256i>(vector);
  }
  static Words cooked(__m256i vector) { return reinterpret_cast<Words>(vector); }
  static Words permute(Words table, Words index) {
    return cooked(_mm256_permutevar8x32_epi32(raw(table), raw(index)));
  }
  static unsigned bits_of(Mask mask) {
    return static_cast<unsigned>(_mm256_movemask_ps(reinterpret_cast<__m256>(mask)));
  }

  struct Packing {
    Words lanes;
    std::size_t count;
    Words operator()(Words words) const { return permute(words, lanes); }
  };

  static Words load(const std::uint32_t* from) {
    return cooked(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(from)));
  }
  static void store(std::uint32_t* to, Words words) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), raw(words));
  }
  static Packing packing(Mask mask) {
    const unsigned bits = bits_of(mask);
    return {load(lanes_of_mask[bits].data()), static_cast<std::size_t>(__builtin_popcount(bits))};
  }

  static Mask first(std::size_t count) {
    return Mask{0, 1, 2, 3, 4, 5, 6, 7} < static_cast<std::int32_t>(count);
  }
  static Mask equal(Words one, Words other) { return one == other; }
  static Mask overlap(Words one, Words other) { return (one & other) != 0; }
  static Mask not_negative(Words words) { return reinterpret_cast<Mask>(words) >= 0; }
  static Mask both(Mask one, Mask other) { return one & other; }
  static Mask either(Mask one, Mask other) { return one | other; }
  static bool any(Mask mask) { return bits_of(mask) != 0; }
  static Words select(Mask mask, Words yes, Words no) { return mask ? yes : no; }

  static Words look_up8(const SmallTable& table, Words index) {
    return permute(load(table.data()), index);
  }
  static Words look_up16(const SmallTable& table, Words index) {
    return reinterpret_cast<Mask>(index << 28) < 0 ? permute(load(table.data() + 8), index)
                                                   : look_up8(table, index);
  }
  static __m256i byte_table(const std::uint8_t* bytes) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes)));
  }
  static Words look_up_byte(__m256i table, Words index) {
    return cooked(_mm256_shuffle_epi8(table, raw(index)));
  }
  static Words gather(const std::uint32_t* table, Words index, Mask mask) {
    return cooked(_mm256_mask_i32gather_epi32(raw(Words{}), reinterpret_cast<const int*>(table),
                                              raw(index), raw(mask), 4));
  }

  static Words count_bits(Words words) {
    const __m256i counts = raw(Words{0x02010100, 0x03020201, 0x03020201, 0x04030302, 0x02010100,
                                     0x03020201, 0x03020201, 0x04030302});
    const Words bytes = cooked(_mm256_shuffle_epi8(counts, raw(words & 0x0F0F0F0FU))) +
                        cooked(_mm256_shuffle_epi8(counts, raw(words >> 4 & 0x0F0F0F0FU)));
    return bytes * 0x01010101U >> 24;
  }
  static Words max(Words one, Words other) { return one > other ? one : other; }
  static std::uint32_t sum(Words words) {
    words += permute(words, Words{4, 5, 6, 7});
    return words[0] + words[1] + words[2] + words[3];
  }
  static std::uint32_t largest(Words words) {
    for (const std::uint32_t half : {4U, 2U, 1U}) {
      words = max(words, permute(words, Words{0, 1, 2, 3} + half));
    }
    return words[0];
  }
};

}  // namespace

const Kernels avx2_kernels = {search_tiles<EightLanes>, search_patterns<EightLanes>};

}  // namespace puzzlesolve::lloyd
