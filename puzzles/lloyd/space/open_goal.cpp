#include "puzzles/lloyd/space/open_goal.hpp"

#include <algorithm>

#include "puzzles/lloyd/graph/reachability.hpp"
#include "puzzles/lloyd/space/solvability.hpp"

namespace puzzlesolve::lloyd {

void complete_goal(Board& board) {
  if (!board.is_plain_rectangle()) {
    if (Cells goal = check_reachability(board).goal; !goal.empty()) board.goal = std::move(goal);
    return;
  }
  if (board.shape.is_line()) return;
  // Two tiles can mend the parity, and the smallest board has four cells.
  constexpr std::size_t enough = 4;
  std::vector<int> cells;
  Cells tiles;
  for (int cell = board.shape.cells() - 1; cell >= 0 && cells.size() < enough; --cell) {
    if (!board.open[cell]) continue;
    cells.push_back(cell);
    tiles.push_back(board.goal[cell]);
  }
  std::sort(tiles.begin(), tiles.end());
  Board closed{board.shape, board.start, board.goal};
  do {
    for (std::size_t index = 0; index < cells.size(); ++index)
      closed.goal[cells[index]] = tiles[index];
  } while (check_solvability(closed).why_not() &&
           std::next_permutation(tiles.begin(), tiles.end()));
  board.goal = std::move(closed.goal);
}

bool line_can_match(const Board& board) {
  Cells tiles = board.start;
  std::erase(tiles, blank);
  // This is how many of the tiles the cells so far can hold, in rising order.
  std::vector<std::size_t> counts = {0};
  std::vector<std::size_t> next;
  for (int cell = 0; cell < board.shape.cells(); ++cell) {
    const auto cells_left = static_cast<std::size_t>(board.shape.cells() - cell - 1);
    const auto add = [&](std::size_t count) {
      if (count + cells_left >= tiles.size() && (next.empty() || next.back() < count))
        next.push_back(count);
    };
    next.clear();
    for (const std::size_t count : counts) {
      if (board.open[cell] || board.goal[cell] == blank) add(count);
      if (count < tiles.size() && (board.open[cell] || board.goal[cell] == tiles[count]))
        add(count + 1);
    }
    std::swap(counts, next);
  }
  return !counts.empty();
}

Board with_unnamed_alike(Board board) {
  if (board.open.empty() || !board.costs.empty() || board.blanks() == 0) return board;
  const Tile any = any_tile(board);
  std::vector<bool> is_named(any + 1);
  is_named[blank] = true;
  for (int cell = 0; cell < board.shape.cells(); ++cell) {
    if (!board.open[cell]) is_named[board.goal[cell]] = true;
  }
  for (Cells* const cells : {&board.start, &board.goal})
    std::replace_if(
        cells->begin(), cells->end(), [&](Tile tile) { return !is_named[tile]; }, any);
  return board;
}

Board goal_as_shown(Board board) {
  if (board.open.empty()) return board;
  const Tile any = any_tile(board);
  board.labels.resize(any + 1, "?");
  for (int cell = 0; cell < board.shape.cells(); ++cell) {
    if (board.open[cell]) board.goal[cell] = any;
  }
  return board;
}

}  // namespace puzzlesolve::lloyd
