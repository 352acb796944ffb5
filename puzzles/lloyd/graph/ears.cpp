// A block as a cycle to which paths are added, each between two cells that are there already. What
// is there at any time is a block too, so a blank can get round any one tile in it.
#include "puzzles/lloyd/graph/construction.hpp"

namespace puzzlesolve::lloyd {
namespace {

CellPath shortest_ring(const CellGraph& graph, const std::vector<int>& cells,
                       const std::vector<bool>& is_left, Pathfinder& paths) {
  CellPath ring;
  for (const int cell : cells) {
    if (!ring.empty() && graph.neighbours(cell).size() < 3) continue;
    for (const int first : graph.neighbours(cell)) {
      if (!is_left[first]) continue;
      const auto closes = [&](int last) {
        return last != first && std::ranges::count(graph.neighbours(cell), last) > 0;
      };
      CellPath found =
          paths.find(first, closes, [&](int next) { return next != cell && is_left[next]; });
      found.insert(found.begin(), cell);
      if (ring.empty() || found.size() < ring.size()) ring = std::move(found);
    }
    if (ring.size() <= 4) break;
  }
  return ring;
}

}  // namespace

Ears ears_of(const CellGraph& graph, const std::vector<int>& cells) {
  std::vector<bool> is_left(graph.cells());
  for (const int cell : cells) is_left[cell] = true;
  Pathfinder paths(graph);
  Ears found{shortest_ring(graph, cells, is_left, paths), {}};

  std::vector<int> added;
  std::vector<bool> is_added(graph.cells());
  const auto add = [&](const CellPath& path) {
    for (const int cell : path) {
      is_left[cell] = false;
      is_added[cell] = true;
      added.push_back(cell);
    }
  };
  add(found.ring);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way.
  for (std::size_t taken = 0; taken < added.size(); ++taken) {
    const int from = added[taken];
    for (const int first : graph.neighbours(from)) {
      if (!is_left[first]) continue;
      CellPath ear = paths.find(
          first, [&](int cell) { return is_added[cell]; },
          [&](int cell) { return is_left[cell] || (is_added[cell] && cell != from); });
      add({ear.begin(), ear.end() - 1});
      ear.insert(ear.begin(), from);
      found.ears.push_back(std::move(ear));
    }
  }
  return found;
}

}  // namespace puzzlesolve::lloyd
