// What the vector kernels take and give. A kernel searches one IDA* subtree, many nodes at a time,
// and finds whether it holds a goal, how many nodes it has, and the next bound.
//
// Each kernel is compiled once for each instruction set. These are plain structs, so that no
// library code gets compiled for one set and then linked in on a processor without it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace puzzlesolve::lloyd {

/// A table that a vector holds in registers.
using SmallTable = std::array<std::uint32_t, 16>;

/// A node is a few 32-bit words. The stack keeps each word in a column of its own.
struct KernelStack {
  static constexpr std::size_t max_words = 14;
  /// Not a power of two, or the columns would compete for the same cache sets.
  static constexpr std::size_t column = 8192 + 272;
  /// Above this height nodes are taken one at a time, which the rest of the column can hold.
  static constexpr std::size_t crowded = 6144;
};

struct KernelJob {
  std::array<std::uint32_t, KernelStack::max_words> root;
  std::uint32_t* stack;
  std::uint64_t node_cap;
  bool (*go_on)(const void* context, std::uint64_t generated);
  const void* context;
};

struct KernelTally {
  std::uint64_t generated = 0;
  std::uint64_t expanded = 0;
  std::uint32_t least_excess = 0;  ///< of f over the bound; 0 if no node was cut off
  bool found_goal = false;
  bool finished = false;
};

/// For Hamming and Manhattan on up to 16 cells. A node is three words: the low two bits of every
/// cell's tile, the high two bits, and the rest.
struct TileKernelData {
  /// The third word, from the lowest bit: twice the blank's cell; the automaton's edge that led
  /// here; and the bound minus f, signed.
  static constexpr unsigned edge_shift = 5;
  static constexpr unsigned slack_shift = 23;

  /// By direction and tile, two bits for each cell that the tile leaves: how much f rises.
  std::array<SmallTable, 4> rises;
  SmallTable open_sides;  ///< by cell
  std::array<std::uint32_t, 4> double_steps;
  std::uint32_t goal_low;
  std::uint32_t goal_high;
  const std::uint32_t* edges;  ///< the automaton's; null when only the parent is pruned
};

/// For pattern tables. A node's words are its automaton node, masked to the moves not yet tried;
/// its gauges; for each pattern the orders in both views; and for each view and pattern the tiles'
/// cells, below the entry modulo 4.
struct PatternKernelData {
  static constexpr std::size_t moves_word = 0;
  static constexpr std::size_t gauges_word = 1;
  static constexpr std::size_t orders_word(unsigned pattern) { return 2 + pattern; }
  static constexpr std::size_t tiles_word(unsigned patterns, unsigned view, unsigned pattern) {
    return 2 + patterns * (1 + view) + pattern;
  }
  /// The gauges, from the lowest bit: each view's half of the bound minus f, plus one; the first
  /// view's sum; and each view's blank cell.
  static constexpr unsigned slack_bits = 7;
  static constexpr unsigned sum_shift = 14;
  static constexpr unsigned blank_shift = 22;
  static constexpr unsigned residue_shift = 30;
  static constexpr unsigned low_bits = 13;  ///< of a set, in the look-up of its row

  unsigned patterns;
  unsigned views;
  std::array<SmallTable, 2> steps;  ///< by view and direction
  SmallTable open_sides;            ///< four bits a cell of the first view, four cells an entry
  // By pattern:
  SmallTable orders;
  SmallTable first_shift;
  SmallTable first_high_row;
  SmallTable first_word;  ///< words have 32 bits here
  SmallTable block_words;

  const std::uint32_t* edges;
  const std::uint16_t* shifts;
  const std::uint32_t* low_rows;  ///< null where a set is its own row
  const std::uint32_t* high_rows;
  const std::uint32_t* records;
  const void* bits;
};

struct Kernels {
  KernelTally (*tiles)(const TileKernelData&, const KernelJob&);
  KernelTally (*patterns)(const PatternKernelData&, const KernelJob&);
};

extern const Kernels scalar_kernels;
extern const Kernels avx2_kernels;
extern const Kernels avx512_kernels;

}  // namespace puzzlesolve::lloyd
