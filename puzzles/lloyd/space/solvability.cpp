#include "puzzles/lloyd/space/solvability.hpp"

#include <algorithm>

#include "puzzles/lloyd/graph/reachability.hpp"
#include "puzzles/lloyd/space/open_goal.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

Solvability verdict(bool solvable, std::string reason) {
  return {solvable ? Solvability::Verdict::solvable : Solvability::Verdict::unsolvable,
          std::move(reason)};
}

Cells without_blanks(Cells cells) {
  std::erase(cells, blank);
  return cells;
}

/// It gives the fewest exchanges of two cells that turn `start` into `goal`.
int count_swaps(const Cells& start, const Cells& goal) {
  const std::vector<int> home = cells_by_tile(goal);
  std::vector<bool> seen(start.size());
  auto swaps = static_cast<int>(start.size());
  for (int first = 0; first < std::ssize(start); ++first) {
    if (seen[first]) continue;
    --swaps;
    for (int cell = first; !seen[cell]; cell = home[start[cell]]) seen[cell] = true;
  }
  return swaps;
}

Solvability check_line(const Board& board) {
  const bool same = without_blanks(board.start) == without_blanks(board.goal);
  return verdict(same, format_text("tiles in a single line keep their order, and the goal has {}",
                                   same ? "the same order" : "another"));
}

Solvability check_ring(const Board& board) {
  const auto ring = [](const Cells& at) { return without_blanks({at[0], at[1], at[3], at[2]}); };
  Cells start = ring(board.start);
  const Cells goal = ring(board.goal);
  for (std::size_t turn = 0; turn < start.size() && start != goal; ++turn) {
    std::rotate(start.begin(), start.begin() + 1, start.end());
  }
  return verdict(
      start == goal,
      format_text("tiles on a 2x2 board keep their order round the ring, and the goal has {}",
                  start == goal ? "the same order" : "another"));
}

Solvability check_parity(const Board& board) {
  const auto swaps = static_cast<unsigned>(count_swaps(board.start, board.goal));
  const auto distance =
      static_cast<unsigned>(board.shape.distance(find_blank(board.start), find_blank(board.goal)));
  const bool agree = swaps % 2 == distance % 2;
  return verdict(
      agree,
      format_text(
          "{}: the board is {} from the goal and its blank {}, and every move changes both by one",
          agree ? "the parity is right" : "the parity is wrong", count_of(swaps, "swap"),
          count_of(distance, "step")));
}

}  // namespace

bool parities_agree(Shape shape, const Cells& start, const Cells& goal) {
  return (count_swaps(start, goal) + shape.distance(find_blank(start), find_blank(goal))) % 2 == 0;
}

Solvability check_solvability(const Board& board) {
  if (board.is_solved()) return verdict(true, "the start is the goal");
  const int blanks = board.blanks();
  if (blanks == 0) return verdict(false, "the board has no blank, so nothing can move");
  if (!board.is_plain_rectangle()) return check_reachability(board).solvability;
  if (board.shape.is_line() && !board.open.empty()) {
    const bool fits = line_can_match(board);
    return verdict(fits, format_text("tiles in a single line keep their order, which {} the goal",
                                     fits ? "fits" : "does not fit"));
  }
  if (board.shape.is_line()) return check_line(board);
  if (board.shape.cells() == 4) return check_ring(board);
  if (blanks > 1) return verdict(true, "with two blanks every arrangement can be reached");
  if (board.has_repeats()) {
    return verdict(true, "two equal tiles can trade places, so parity is no obstacle");
  }
  if (std::count(board.open.begin(), board.open.end(), true) > 1 &&
      parities_agree(board.shape, board.start, board.goal))
    return verdict(true, "the free cells can be filled so that the parity is right");
  return check_parity(board);
}

}  // namespace puzzlesolve::lloyd
