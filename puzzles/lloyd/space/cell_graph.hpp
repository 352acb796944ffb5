// A board's cells and the ways between them: round its walls and, if it wraps, over its edges.
#pragma once

#include <span>

#include "puzzles/lloyd/space/board.hpp"

namespace puzzlesolve::lloyd {

class CellGraph {
 public:
  static constexpr int unreachable = max_cells;

  explicit CellGraph(const Board& board);

  [[nodiscard]] int cells() const { return static_cast<int>(nodes_.size()); }

  /// It gives each neighbour once, though a side of two cells that wraps has two ways to it. A wall
  /// has none.
  [[nodiscard]] std::span<const std::uint16_t> neighbours(int cell) const {
    return {nodes_[cell].neighbours.data(), nodes_[cell].degree};
  }
  /// It gives the moves of a blank to those.
  [[nodiscard]] std::span<const MoveCode> slides_from(int cell) const {
    return {nodes_[cell].slides.data(), nodes_[cell].degree};
  }
  /// It tells whether the direction leads to one of them.
  [[nodiscard]] bool leads_on(int cell, Direction direction) const {
    return (nodes_[cell].open_sides >> direction & 1) != 0;
  }
  /// The step must be legal.
  [[nodiscard]] int beyond(int cell, Direction direction) const {
    return nodes_[cell].beyond[direction];
  }
  /// Where a move of any number of tiles leaves its blank.
  [[nodiscard]] int target(MoveCode move) const {
    int cell = cell_of(first_slide(move));
    for (int run = run_of(move); run > 0; --run) cell = beyond(cell, direction_of(move));
    return cell;
  }
  [[nodiscard]] MoveCode inverse(MoveCode move) const {
    return with_run(move_code(target(move), opposite(direction_of(move))), run_of(move));
  }
  /// It gives the move of a blank to a neighbour.
  [[nodiscard]] MoveCode slide(int from, int to) const;

  /// It gives the distance from each cell to the nearest of these.
  [[nodiscard]] std::vector<int> distances_to(std::vector<int> sources) const;

 private:
  struct Node {
    std::array<std::uint16_t, 4> beyond;
    std::array<std::uint16_t, 4> neighbours;
    std::array<MoveCode, 4> slides;
    std::uint8_t degree;
    std::uint8_t open_sides;
  };

  std::vector<Node> nodes_;
};

}  // namespace puzzlesolve::lloyd
