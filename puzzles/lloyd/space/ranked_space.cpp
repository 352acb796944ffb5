#include "puzzles/lloyd/space/ranked_space.hpp"

#include <algorithm>

namespace puzzlesolve::lloyd {

RankedSpace::RankedSpace(Shape shape, bool multi_tile)
    : given_(shape),
      shape_{std::min(shape.width, shape.height), std::max(shape.width, shape.height)},
      orders_(static_cast<std::uint32_t>(factorial(shape.cells() - 1))),
      slides_(shape.cells()) {
  for (int cell = 0; cell < shape_.cells(); ++cell) {
    for (const Direction direction : directions) {
      if (!shape_.has_neighbour(cell, direction)) continue;
      Slide& slide = slides_[cell].emplace_back();
      for (int from = cell; (from == cell || multi_tile) && shape_.has_neighbour(from, direction);
           from += shape_.step(direction))
        slide.push_back(make_step(from, direction));
    }
  }
}

RankedSpace::Step RankedSpace::make_step(int cell, Direction direction) const {
  const int tiles = shape_.cells() - 1;
  const int target = cell + shape_.step(direction);
  const int from = target < cell ? target : target - 1;
  const int to = target < cell ? cell - 1 : cell;
  const std::uint64_t unit = factorial(tiles - 1 - std::max(from, to));
  Step step{static_cast<std::uint32_t>(unit), {}};
  for (std::uint64_t rank = 0; rank < factorial(tiles - std::min(from, to)); rank += unit) {
    step.changes.push_back(static_cast<std::uint32_t>(shifted_rank(rank, tiles, from, to) - rank) +
                           static_cast<std::uint32_t>(target - cell) * orders_);
  }
  return step;
}

int RankedSpace::given_cell(int cell) const {
  return given_ == shape_ ? cell : given_.cell(shape_.column(cell), shape_.row(cell));
}

std::uint64_t RankedSpace::rank(const Cells& cells) const {
  std::vector<int> order;
  std::uint64_t blank_cell = 0;
  for (int cell = 0; cell < shape_.cells(); ++cell) {
    if (const Tile tile = cells[given_cell(cell)]; tile != blank) {
      order.push_back(tile);
    } else {
      blank_cell = static_cast<std::uint64_t>(cell);
    }
  }
  return blank_cell * orders_ + order_rank(order);
}

Cells RankedSpace::unrank(std::uint64_t rank) const {
  std::vector<int> order = order_at(rank % orders_, shape_.cells() - 1);
  order.insert(order.begin() + static_cast<std::ptrdiff_t>(rank / orders_), -1);
  Cells cells(order.size());
  for (int cell = 0; cell < shape_.cells(); ++cell) {
    cells[given_cell(cell)] = static_cast<Tile>(order[cell] + 1);
  }
  return cells;
}

}  // namespace puzzlesolve::lloyd
