// Which tiles share a pattern table, and how a board's cells map onto the table's.
//
// Tables name a tile by its goal cell, so they depend only on the shape and on where the goal has
// its blank. Flips and transposition bring that to a standard form: no wider than high, with the
// blank as early as it can be.
#pragma once

#include "puzzles/lloyd/space/board.hpp"
#include "tables/stored_table.hpp"

namespace puzzlesolve::lloyd {

inline constexpr int max_table_cells = 25;
inline constexpr int max_patterns = 4;
inline constexpr int max_pattern_size = 8;

/// The varied tier is the small one and a few like it, from which each board gets those that
/// suit it.
enum class Tier : std::uint8_t { small, large, varied };

struct Orientation {
  Shape shape;
  int blank_cell = 0;
  /// A view gives the table's cell for each cell of the board. A second view, where the goal's
  /// blank lies on an axis of symmetry, is the mirrored look-up.
  std::vector<std::vector<int>> views;
};

Orientation orient(Shape shape, int goal_blank_cell);

struct Partition {
  Shape shape;
  /// Each cell in standard form has the letter of its tile's pattern, or '.' for the blank.
  std::string layout;
  int alternative = 0;      ///< its place in the varied tier
  bool multi_tile = false;  ///< a MultiTileTable, whose letters are kinds of tile

  [[nodiscard]] int blank_cell() const { return static_cast<int>(layout.find('.')); }
  /// It gives each pattern's goal cells, as bits.
  [[nodiscard]] std::vector<std::uint32_t> patterns() const;
  /// It gives "6-6-3".
  [[nodiscard]] std::string sizes() const;
  [[nodiscard]] TableName table_name() const;

  friend auto operator<=>(const Partition&, const Partition&) = default;
};

/// Stored tables hold these layouts, so a change needs a new file name or format version.
std::vector<Partition> partitions_of(const Orientation& orientation, Tier tier);

}  // namespace puzzlesolve::lloyd
