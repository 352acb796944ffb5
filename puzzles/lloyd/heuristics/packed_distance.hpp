// TileDistance for the packed space, where a move's whole effect is one small look-up.
#pragma once

#include <array>

#include "puzzles/lloyd/heuristics/tile_distance.hpp"
#include "puzzles/lloyd/space/packed_space.hpp"

namespace puzzlesolve::lloyd {

class PackedDistance {
 public:
  PackedDistance(const Board& board, const HeuristicKind* kind) {
    const TileDistance distance(board, kind);
    const int kinds = board.kinds();
    for (int cell = 0; cell < board.shape.cells(); ++cell) {
      for (Tile tile = 1; tile <= kinds; ++tile)
        of_[cell][tile] = static_cast<std::uint8_t>(distance.of(tile, cell));
      for (const Direction direction : directions) {
        if (!board.shape.has_neighbour(cell, direction)) continue;
        const MoveCode move = move_code(cell, direction);
        const int target = board.shape.target(move);
        targets_[move] = static_cast<std::uint8_t>(target);
        for (Tile tile = 1; tile <= kinds; ++tile)
          changes_[move][tile] =
              static_cast<std::int8_t>(distance.of(tile, cell) - distance.of(tile, target));
      }
    }
  }

  static constexpr bool is_consistent() { return true; }

  Cost operator()(const PackedSpace::State& state) const {
    Cost sum = 0;
#pragma GCC unroll 16
    for (int cell = 0; cell < 16; ++cell) sum += of_[cell][state.at(cell)];
    return sum;
  }

  [[nodiscard]] Cost after(const PackedSpace::State& state, MoveCode move, Cost sum) const {
    return sum + change(move, state.at(targets_[move]));
  }

  [[nodiscard]] int change(MoveCode move, Tile tile) const { return changes_[move][tile]; }

 private:
  std::array<std::array<std::uint8_t, 16>, 16> of_{};  ///< by cell and tile
  std::array<std::array<std::int8_t, 16>, 64> changes_{};
  std::array<std::uint8_t, 64> targets_{};
};

}  // namespace puzzlesolve::lloyd
