#include "puzzles/lloyd/approximate/relabelling.hpp"

#include <algorithm>
#include <climits>

#include "puzzles/lloyd/heuristics/assignment.hpp"
#include "puzzles/lloyd/space/solvability.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// It pairs cells with homes. Groups too large for an exact matching are halved across their longer
/// side, again and again, which keeps partners near each other.
void pair_up(Shape shape, std::span<int> cells, std::span<int> homes, Cells& home_of,
             const Budget& budget) {
  constexpr std::size_t largest_matched = 64;
  struct Part {
    std::size_t first;
    std::size_t count;
    Shape extent;
  };
  std::vector<Part> parts = {{0, cells.size(), shape}};
  while (!parts.empty()) {
    const auto [first, count, extent] = parts.back();
    parts.pop_back();
    const std::span<int> from = cells.subspan(first, count);
    const std::span<int> to = homes.subspan(first, count);
    if (count <= largest_matched) {
      if (count > 1) budget.check();
      const std::vector<int> partners = least_cost_matching(shape, from, to);
      for (std::size_t index = 0; index < count; ++index) {
        home_of[from[index]] = static_cast<Tile>(to[partners[index]]);
      }
      continue;
    }
    const bool across = extent.width > extent.height;
    const auto before = [&](int one, int other) {
      return across ? std::pair(shape.column(one), one) < std::pair(shape.column(other), other)
                    : one < other;
    };
    std::sort(from.begin(), from.end(), before);
    std::sort(to.begin(), to.end(), before);
    const Shape half =
        across ? Shape{extent.width / 2, extent.height} : Shape{extent.width, extent.height / 2};
    parts.push_back({first, count / 2, half});
    parts.push_back({first + count / 2, count - count / 2, half});
  }
}

}  // namespace

Relabelling::Relabelling(const Board& board, const Budget& budget)
    : board_(board),
      start_(board.start),
      homes_(board.start.size()),
      blank_cell_(find_blank(board.start)) {
  std::vector<std::vector<int>> homes = homes_of(board);
  std::vector<std::vector<int>> cells(homes.size());
  for (int cell = 0; cell < board.shape.cells(); ++cell) {
    if (board.start[cell] == board.goal[cell] && board.start[cell] != blank) {
      homes_[cell] = static_cast<Tile>(cell);
    } else {
      cells[board.start[cell]].push_back(cell);
    }
  }
  for (std::size_t tile = 0; tile < homes.size(); ++tile) {
    if (tile != blank)
      std::erase_if(homes[tile], [&](int home) { return board.start[home] == tile; });
    pair_up(board.shape, cells[tile], homes[tile], homes_, budget);
  }
  blank_home_ = homes_[blank_cell_];
  const Board classic = workspace().remainder();
  if (!parities_agree(classic.shape, classic.start, classic.goal)) flip_parity();
}

void Relabelling::flip_parity() {
  const Shape shape = board_.shape;
  // Two equal tiles trade their homes: a pair that is near, so that it costs little.
  std::vector<int> previous(start_.size() + 1, -1);
  std::optional<std::pair<int, int>> twins;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (cell == blank_cell_) continue;
    const int other = std::exchange(previous[start_[cell]], cell);
    if (other >= 0 &&
        (!twins || shape.distance(cell, other) <= shape.distance(twins->first, twins->second))) {
      twins = {cell, other};
    }
  }
  if (twins) {
    std::swap(homes_[twins->first], homes_[twins->second]);
    return;
  }
  // There are just two blanks. A move of the idle one is a swap that leaves the other in place.
  const int idle = previous[blank];
  for (const Direction direction : directions) {
    const int target = idle + shape.step(direction);
    if (!shape.has_neighbour(idle, direction) || target == blank_cell_) continue;
    opening_ = move_code(idle, direction);
    std::swap(start_[idle], start_[target]);
    std::swap(homes_[idle], homes_[target]);
    return;
  }
}

std::vector<MoveCode> Relabelling::real_moves(const Route& route) const {
  std::vector<MoveCode> moves;
  moves.reserve(route.size() + 1);
  if (opening_) moves.push_back(*opening_);
  Cells tiles = start_;
  int cell = blank_cell_;
  for (const Direction direction : route) {
    const int target = cell + board_.shape.step(direction);
    if (tiles[target] != blank) moves.push_back(move_code(cell, direction));
    std::swap(tiles[cell], tiles[target]);
    cell = target;
  }
  return moves;
}

}  // namespace puzzlesolve::lloyd
