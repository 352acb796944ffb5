// A sliding-tile puzzle: a rectangle, perhaps with walls in it, a start and a goal.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <vector>

#include "input/spec.hpp"
#include "model/solution.hpp"

namespace puzzlesolve::lloyd {

/// Equal tiles share a number. They count from 1, in the order in which the goal first shows them.
using Tile = std::uint16_t;
inline constexpr Tile blank = 0;
/// The cells go row by row.
using Cells = std::vector<Tile>;

using input::max_cells;

/// Where the blank goes.
enum Direction : std::uint8_t { up, left, right, down };
inline constexpr std::array directions = {up, left, right, down};
inline constexpr std::string_view direction_letters = "ULRD";

constexpr Direction opposite(Direction direction) { return static_cast<Direction>(3 - direction); }
constexpr bool is_vertical(Direction direction) { return direction == up || direction == down; }

/// A move is the blank's cell and its direction.
constexpr MoveCode move_code(int cell, Direction direction) {
  return static_cast<MoveCode>(cell) << 2 | direction;
}
constexpr int cell_of(MoveCode move) { return static_cast<int>(move >> 2); }
constexpr Direction direction_of(MoveCode move) { return static_cast<Direction>(move & 3); }

/// Under the multi-tile metric the code's high bits count the tiles that move beside the first.
inline constexpr int run_shift = 18;
inline constexpr int longest_run = 1 << (32 - run_shift);
constexpr MoveCode first_slide(MoveCode move) { return move % (1U << run_shift); }
constexpr int run_of(MoveCode move) { return static_cast<int>(move >> run_shift) + 1; }
constexpr MoveCode with_run(MoveCode slide, int tiles) {
  return slide | static_cast<MoveCode>(tiles - 1) << run_shift;
}

struct Shape {
  int width = 0;
  int height = 0;

  [[nodiscard]] int cells() const { return width * height; }
  [[nodiscard]] int row(int cell) const { return cell / width; }
  [[nodiscard]] int column(int cell) const { return cell % width; }
  [[nodiscard]] int cell(int row, int column) const { return row * width + column; }
  [[nodiscard]] bool is_line() const { return width == 1 || height == 1; }

  [[nodiscard]] int step(Direction direction) const {
    const int size = is_vertical(direction) ? width : 1;
    return direction < right ? -size : size;
  }
  [[nodiscard]] bool has_neighbour(int cell, Direction direction) const {
    if (is_vertical(direction)) return direction == up ? cell >= width : cell + width < cells();
    return column(cell) != (direction == left ? 0 : width - 1);
  }
  /// It gives a bit for each direction in which the cell has a neighbour.
  [[nodiscard]] unsigned open_sides(int cell) const {
    unsigned sides = 0;
    for (const Direction direction : directions) {
      if (has_neighbour(cell, direction)) sides |= 1U << direction;
    }
    return sides;
  }
  /// Where the move's tile stands, and its blank ends.
  [[nodiscard]] int target(MoveCode move) const { return cell_of(move) + step(direction_of(move)); }
  [[nodiscard]] MoveCode inverse(MoveCode move) const {
    return move_code(target(move), opposite(direction_of(move)));
  }
  [[nodiscard]] int distance(int from, int to) const {
    return std::abs(row(from) - row(to)) + std::abs(column(from) - column(to));
  }
  [[nodiscard]] std::string name() const;

  friend auto operator<=>(const Shape&, const Shape&) = default;
};

/// The start and the goal hold the same tiles.
struct Board {
  Shape shape;
  Cells start;
  Cells goal;
  std::vector<std::string> labels = {};         ///< by tile; the blank's is "."
  std::array<Direction, 4> order = directions;  ///< in which a search tries the moves

  /// It tells for each cell whether the goal leaves it free. It is empty if none is. `goal` fills
  /// those cells in some way, a solvable one if it can.
  std::vector<bool> open = {};
  std::vector<Cost> costs = {};  ///< of moving each tile; empty if all are 1
  bool multi_tile = false;       ///< pushing several tiles of a line is one move
  Tile wall = blank;             ///< the tile that stands for all walls, if there are any
  bool wraps = false;  ///< a blank may leave by one edge, and come back by the opposite one

  [[nodiscard]] bool is_wall(int cell) const { return wall != blank && goal[cell] == wall; }
  [[nodiscard]] int walls() const;
  /// Otherwise only its CellGraph says which cells are neighbours.
  [[nodiscard]] bool is_plain_rectangle() const { return wall == blank && !wraps; }
  [[nodiscard]] bool is_plain_line() const { return shape.is_line() && is_plain_rectangle(); }
  /// It is a plain rectangle with a whole goal, and each move slides one tile and costs 1.
  [[nodiscard]] bool has_usual_rules() const {
    return is_plain_rectangle() && open.empty() && costs.empty() && !multi_tile;
  }
  [[nodiscard]] bool is_solved() const;
  [[nodiscard]] bool is_open(int cell) const { return !open.empty() && open[cell]; }

  [[nodiscard]] int blanks() const;
  /// It gives the highest tile number.
  [[nodiscard]] int kinds() const;
  [[nodiscard]] bool has_repeats() const {
    return kinds() + blanks() + std::max(walls() - 1, 0) < shape.cells();
  }
  /// A classic board has one blank, and no two tiles alike.
  [[nodiscard]] bool is_classic() const { return blanks() == 1 && !has_repeats(); }
};

/// It gives the first cell that holds a blank, or the number of cells.
int find_blank(const Cells& cells);
/// It gives the cell of each tile; the last, where it has several.
std::vector<int> cells_by_tile(const Cells& cells);

using input::NamedGoal;

/// It gives the cells that take the lowest tile, the next and so on, and then those that take
/// blanks.
std::vector<int> filling_order(Shape shape, NamedGoal goal, int blanks,
                               const std::vector<bool>& walls = {});

/// It gives the solved board with the tiles 1, 2, 3 and so on.
Board numbered_board(Shape shape, NamedGoal goal);

}  // namespace puzzlesolve::lloyd
