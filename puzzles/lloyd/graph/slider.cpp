#include "puzzles/lloyd/graph/slider.hpp"

namespace puzzlesolve::lloyd {

void Slider::walk(std::span<const int> path) {
  for (std::size_t step = 1; step < path.size(); ++step) {
    if (cells[path[step]] == blank) continue;
    std::swap(cells[path[step - 1]], cells[path[step]]);
    if (keeps_moves_) moves.push_back(graph.slide(path[step - 1], path[step]));
  }
}

void Slider::walk_back(CellPath path) {
  std::ranges::reverse(path);
  walk(path);
}

void Slider::bring_blanks_to(const Cells& pattern) {
  const auto has_spare_blank = [&](int cell) {
    return cells[cell] == blank && pattern[cell] != blank;
  };
  for (int cell = 0; cell < graph.cells(); ++cell) {
    if (pattern[cell] != blank || cells[cell] == blank) continue;
    // Each blank on the way takes the place of the one before, so that only the ends change.
    const CellPath path = paths.find(cell, has_spare_blank, any_cell);
    for (auto first = path.begin(), last = first + 1; last != path.end(); ++last) {
      if (cells[*last] != blank) continue;
      walk_back({first, last + 1});
      first = last;
    }
  }
}

void Slider::reverse_moves(std::size_t first, std::size_t last) {
  while (last > first) {
    const MoveCode move = moves[--last];
    walk(std::array{graph.target(move), cell_of(move)});
  }
}

void Slider::take_back_to(std::size_t count) {
  reverse_moves(count, moves.size());
  moves.resize(count);
}

}  // namespace puzzlesolve::lloyd
