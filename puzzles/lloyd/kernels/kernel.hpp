// What the vector kernels take and give. A kernel searches one IDA* subtree, many nodes at a time,
// and finds whether it holds a goal, how many nodes it has, and the next bound.
//
// Each kernel is compiled once for each instruction set. These are plain structs, so that no
// library code gets compiled for one set and then linked in on a processor without it.
//
// A kernel is written over `Lanes`, a thin type for one instruction set. `Lanes::Words` holds
// `Lanes::width` 32-bit words with the usual operators, and `Lanes::Mask` a truth value for each.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace puzzlesolve::lloyd {

/// This is a table that a vector holds in registers.
using SmallTable = std::array<std::uint32_t, 16>;

/// A node is a few 32-bit words. A stack keeps each word in a column of its own. No column's length
/// is a power of two, or the columns would compete for the same cache sets.
struct PatternStack {
  static constexpr std::size_t max_words = 14;
  static constexpr std::size_t column = 8192 + 272;
  /// Above this height only one node is under way, which the rest of the column can hold.
  static constexpr std::size_t crowded = 6144;
  static constexpr std::size_t size = max_words * column;
};

/// There is a stack for each way in which the blank can have come to its cell, and one for the
/// root.
struct TileStacks {
  static constexpr std::size_t count = 49;
  static constexpr std::size_t column = 2048 + 80;
  static constexpr std::size_t size = count * 3 * column;
};

inline constexpr std::uint64_t nodes_between_checks = 1 << 17;

struct KernelJob {
  std::array<std::uint32_t, PatternStack::max_words> root;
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
  bool overflowed = false;  ///< a stack was full, so the subtree needs another searcher
};

/// It is for Hamming and Manhattan on up to 16 cells. A node is three words: two of eight cells
/// each, and its slack, the bound minus f, above the automaton's edge that led here, if there is
/// one. The job's root has two more: the blank's cell, and the cell that it may not go back to.
struct TileKernelData {
  static constexpr unsigned slack_shift = 23;
  static constexpr std::uint32_t no_cell = 16;

  /// This is one move of the blank.
  struct Slide {
    std::array<std::uint8_t, 16> rises;  ///< of g + h, by the tile that moves
    std::uint32_t origin;
    std::uint32_t target;
    std::uint32_t direction;
  };

  std::array<Slide, TileStacks::count - 1> slides;  ///< in the order of their origins
  std::array<std::uint32_t, 17> first_slide;        ///< by origin
  std::uint32_t slide_count;
  std::array<std::uint32_t, 2> goal;
  std::uint32_t goal_blank;
  std::uint32_t per_g;  ///< the weights in f, which are 1 with an automaton
  std::uint32_t per_h;
  const std::uint32_t* edges;  ///< the automaton's; null when only the parent is pruned
};

/// It is for pattern tables. A node's words are its automaton node, masked to the moves not yet
/// tried; its counters; for each pattern the orders in both views; and for each view and pattern
/// the tiles' cells, below the entry modulo 4.
struct PatternKernelData {
  static constexpr std::size_t moves_word = 0;
  static constexpr std::size_t counters_word = 1;
  static constexpr std::size_t orders_word(unsigned pattern) { return 2 + pattern; }
  static constexpr std::size_t tiles_word(unsigned patterns, unsigned view, unsigned pattern) {
    return 2 + patterns * (1 + view) + pattern;
  }
  /// These are the counters, from the lowest bit: each view's half of the bound minus f, plus one;
  /// the first view's sum; and each view's blank cell.
  static constexpr unsigned slack_bits = 7;
  static constexpr unsigned sum_shift = 14;
  static constexpr unsigned blank_shift = 22;
  static constexpr unsigned residue_shift = 30;
  static constexpr unsigned low_bits = 13;     ///< of a set, in the look-up of its row
  static constexpr unsigned block_shift = 40;  ///< in a record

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
  const std::uint64_t* records;
  const std::uint8_t* region_shifts;
  std::array<const void*, 2> bits;  ///< by view
};

struct Kernels {
  KernelTally (*tiles)(const TileKernelData&, const KernelJob&);
  KernelTally (*patterns)(const PatternKernelData&, const KernelJob&);
};

extern const Kernels scalar_kernels;
extern const Kernels simd128_kernels;
extern const Kernels avx2_kernels;
extern const Kernels avx512_kernels;

}  // namespace puzzlesolve::lloyd
