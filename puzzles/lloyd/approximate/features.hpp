// What the beam's score is made of. The score is a weighted sum of these features, each the same
// under flips and transposition, so one set of weights serves every shape and goal.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "puzzles/lloyd/approximate/padded_board.hpp"

namespace puzzlesolve::lloyd::features {

// Of the plan of the whole solution:
inline constexpr int turns_done = 0;  ///< tiles that are home, in the solving order
inline constexpr int lines_done = 1;
inline constexpr int blank_to_tile = 2;  ///< the tile whose turn it is
inline constexpr int tile_to_home = 3;
inline constexpr int blank_to_turn = 4;
inline constexpr int blank_to_waypoint = 5;
inline constexpr int toll = 6;
inline constexpr int plan_count = 7;
// Of each tile:
inline constexpr int steps = 7;
inline constexpr int squares = 8;
inline constexpr int diagonals = 9;
inline constexpr int first_offset = 10;
inline constexpr int first_stray = first_offset + 36;
// Of tiles that stand near each other:
inline constexpr int first_pair = first_stray + 24;
inline constexpr int first_block = first_pair + 4 * 120;
inline constexpr int count = first_block + 1310;

/// The second tile of a pair stands at one of these offsets from the first.
inline constexpr std::array<Offset, 8> pair_offsets = {
    {{1, 0}, {0, 1}, {2, 0}, {0, 2}, {3, 0}, {0, 3}, {1, 1}, {-1, 1}}};

struct Term {
  int feature;
  int amount;
};

std::array<Term, 4> of_tile(Offset to_home);
/// A tile that is not home has a feature for how far out of the way its home lies.
int of_stray(const PaddedBoard& board, int tile);
int of_pair(Offset between_places, Offset between_homes);
/// The index has the headings on a 2x2 block as the digits of a decimal number.
std::span<const std::uint16_t> of_blocks();

inline int block_at(const PaddedBoard& board, int corner) {
  const auto row = [&](int first) {
    return heading_count * board.headings[first] + board.headings[first + 1];
  };
  return heading_count * heading_count * row(corner) + row(corner + board.lattice.stride);
}

/// It calls `add(term)` for all but the features of the plan. Pairs leave out the blank.
template <class Add>
void for_each_local(const PaddedBoard& board, Add&& add) {
  const Lattice& lattice = board.lattice;
  const std::span<const std::uint16_t> blocks = of_blocks();
  for (int row = -1; row < lattice.shape.height; ++row) {
    for (int column = -1; column < lattice.shape.width; ++column)
      add(Term{blocks[block_at(board, lattice.place(row, column))], 1});
  }
  const auto is_margin = [&](int place) {
    const auto [column, row] = lattice.between(lattice.place(0), place);
    return row < 0 || column < 0 || row >= lattice.shape.height || column >= lattice.shape.width;
  };
  for (int cell = 0; cell < lattice.shape.cells(); ++cell) {
    const int place = lattice.place(cell);
    const int tile = board.homes[place];
    if (place == board.blank) continue;
    for (const Term term : of_tile(lattice.between(place, tile))) add(term);
    if (tile != place) add(Term{of_stray(board, tile), 1});
    for (const Offset offset : pair_offsets) {
      const int after = place + lattice.difference(offset);
      const int before = place - lattice.difference(offset);
      if (after != board.blank)
        add(Term{of_pair(offset, lattice.between(tile, board.homes[after])), 1});
      if (is_margin(before)) add(Term{of_pair(offset, lattice.between(before, tile)), 1});
    }
  }
}

}  // namespace puzzlesolve::lloyd::features
