// The kernels for any processor: one lane. They still gain from having no branches on the data.
#include <bit>

#include "puzzles/lloyd/kernels/pattern_kernel.hpp"
#include "puzzles/lloyd/kernels/tile_kernel.hpp"

namespace puzzlesolve::lloyd {
namespace {

struct OneLane {
  using Words = std::uint32_t;
  using Mask = bool;
  static constexpr std::size_t width = 1;

  /// It moves the chosen lanes to the front.
  struct Packing {
    std::size_t count;
    Words operator()(Words words) const { return words; }
  };

  static Words load(const std::uint32_t* from) { return *from; }
  static void store(std::uint32_t* to, Words words) { *to = words; }
  static Packing packing(Mask mask) { return {static_cast<std::size_t>(mask)}; }

  static Mask first(std::size_t count) { return count > 0; }
  static Mask equal(Words one, Words other) { return one == other; }
  static Mask overlap(Words one, Words other) { return (one & other) != 0; }
  static Mask not_negative(Words words) { return static_cast<std::int32_t>(words) >= 0; }
  static Mask both(Mask one, Mask other) { return (Words{one} & Words{other}) != 0; }
  static Mask either(Mask one, Mask other) { return (Words{one} | Words{other}) != 0; }
  static bool any(Mask mask) { return mask; }
  static Words select(Mask mask, Words yes, Words no) { return no ^ ((yes ^ no) & -Words{mask}); }

  /// The first takes an index below 8; the second reads the low four bits of any.
  static Words look_up8(const SmallTable& table, Words index) { return table[index & 7]; }
  static Words look_up16(const SmallTable& table, Words index) { return table[index & 15]; }
  /// It gives sixteen bytes of which the first is 0, and an index below 16.
  static const std::uint8_t* byte_table(const std::uint8_t* bytes) { return bytes; }
  static Words look_up_byte(const std::uint8_t* table, Words index) { return table[index]; }
  /// Lanes outside the mask read nothing at their index, and get any value.
  static Words gather(const std::uint32_t* table, Words index, Mask mask) {
    return table[select(mask, index, 0)];
  }

  static Words count_bits(Words words) { return static_cast<Words>(std::popcount(words)); }
  static Words max(Words one, Words other) { return one > other ? one : other; }
  static std::uint32_t sum(Words words) { return words; }
  static std::uint32_t largest(Words words) { return words; }
};

}  // namespace

const Kernels scalar_kernels = {search_tiles<OneLane>, search_patterns<OneLane>};

}  // namespace puzzlesolve::lloyd
