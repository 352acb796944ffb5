#include "puzzles/lloyd/space/cell_graph.hpp"

#include <algorithm>

namespace puzzlesolve::lloyd {

CellGraph::CellGraph(const Board& board) : nodes_(board.goal.size()) {
  const Shape shape = board.shape;
  for (int cell = 0; cell < cells(); ++cell) {
    Node& node = nodes_[cell];
    for (const Direction direction : directions) {
      const int side = is_vertical(direction) ? shape.height : shape.width;
      const bool is_inside = shape.has_neighbour(cell, direction);
      const int next = cell + shape.step(direction) * (is_inside ? 1 : 1 - side);
      node.beyond[direction] = static_cast<std::uint16_t>(next);
      if (!is_inside && !(board.wraps && side > 2)) continue;
      if (board.is_wall(cell) || board.is_wall(next)) continue;
      node.slides[node.degree] = move_code(cell, direction);
      node.neighbours[node.degree++] = node.beyond[direction];
      node.open_sides |= static_cast<std::uint8_t>(1U << direction);
    }
  }
}

MoveCode CellGraph::slide(int from, int to) const {
  const std::span cells = neighbours(from);
  return slides_from(from)[std::ranges::find(cells, to) - cells.begin()];
}

std::vector<int> CellGraph::distances_to(std::vector<int> sources) const {
  std::vector<int> distances(nodes_.size(), unreachable);
  for (const int cell : sources) distances[cell] = 0;
  sources.reserve(nodes_.size());
  std::vector<int>& queue = sources;
  for (std::size_t taken = 0; taken < queue.size(); ++taken) {
    const int cell = queue[taken];
    for (const int next : neighbours(cell)) {
      if (distances[next] != unreachable) continue;
      distances[next] = distances[cell] + 1;
      queue.push_back(next);
    }
  }
  return distances;
}

}  // namespace puzzlesolve::lloyd
