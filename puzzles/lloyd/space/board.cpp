#include "puzzles/lloyd/space/board.hpp"

#include <algorithm>
#include <numeric>

#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

std::vector<int> spiral(Shape shape) {
  constexpr std::array clockwise = {right, down, left, up};
  std::vector<int> order = {0};
  std::vector<bool> taken(shape.cells());
  for (std::size_t turns = 0; std::ssize(order) < shape.cells();) {
    const int cell = order.back();
    const Direction heading = clockwise[turns % 4];
    taken[cell] = true;
    if (shape.has_neighbour(cell, heading) && !taken[cell + shape.step(heading)]) {
      order.push_back(cell + shape.step(heading));
    } else {
      ++turns;
    }
  }
  return order;
}

}  // namespace

std::string Shape::name() const { return format_text("{}x{}", width, height); }

bool Board::is_solved() const {
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (start[cell] != goal[cell] && !is_open(cell)) return false;
  }
  return true;
}

int Board::blanks() const { return static_cast<int>(std::count(goal.begin(), goal.end(), blank)); }

int Board::walls() const {
  return wall == blank ? 0 : static_cast<int>(std::ranges::count(goal, wall));
}

int Board::kinds() const { return *std::max_element(goal.begin(), goal.end()); }

int find_blank(const Cells& cells) {
  return static_cast<int>(std::find(cells.begin(), cells.end(), blank) - cells.begin());
}

std::vector<int> cells_by_tile(const Cells& cells) {
  std::vector<int> where(cells.size() + 1);
  for (int cell = 0; cell < std::ssize(cells); ++cell) where[cells[cell]] = cell;
  return where;
}

std::vector<int> filling_order(Shape shape, NamedGoal goal, int blanks,
                               const std::vector<bool>& walls) {
  std::vector<int> order(shape.cells());
  std::iota(order.begin(), order.end(), 0);
  if (goal == NamedGoal::snail) order = spiral(shape);
  if (!walls.empty()) std::erase_if(order, [&](int cell) { return walls[cell]; });
  if (goal == NamedGoal::first) std::rotate(order.begin(), order.begin() + blanks, order.end());
  return order;
}

Board numbered_board(Shape shape, NamedGoal goal) {
  const std::vector<int> order = filling_order(shape, goal, 1);
  Board board{shape, {}, Cells(order.size()), std::vector<std::string>(order.size(), ".")};
  for (std::size_t index = 0; index + 1 < order.size(); ++index) {
    const int cell = order[index];
    const auto tile = static_cast<Tile>(cell < order.back() ? cell + 1 : cell);
    board.goal[cell] = tile;
    board.labels[tile] = std::to_string(index + 1);
  }
  board.start = board.goal;
  return board;
}

}  // namespace puzzlesolve::lloyd
