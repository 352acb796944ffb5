// Breadth-first searches among cells, each of which costs only as much as it visits.
#pragma once

#include <algorithm>
#include <ranges>

#include "puzzles/lloyd/space/cell_graph.hpp"

namespace puzzlesolve::lloyd {

/// Each cell of a path is next to the one before.
using CellPath = std::vector<int>;

class Pathfinder {
 public:
  explicit Pathfinder(const CellGraph& graph) : graph_(graph), visits_(graph.cells()) {}

  /// It finds a shortest path to a cell that `is_wanted`, with both ends. It is empty if there is
  /// none.
  template <class IsWanted, class MayEnter>
  CellPath find(int from, const IsWanted& is_wanted, const MayEnter& may_enter) {
    ++search_;
    visits_[from] = {search_, from, 0};
    queue_.assign(1, from);
    for (std::size_t taken = 0; taken < queue_.size(); ++taken) {
      const int cell = queue_[taken];
      if (is_wanted(cell)) return path_to(cell);
      for (const int next : graph_.neighbours(cell)) {
        if (visits_[next].search == search_ || !may_enter(next)) continue;
        visits_[next] = {search_, cell, visits_[cell].steps + 1};
        queue_.push_back(next);
      }
    }
    return {};
  }

  template <class MayEnter>
  CellPath between(int from, int to, const MayEnter& may_enter) {
    return find(
        from, [&](int cell) { return cell == to; }, may_enter);
  }

  // Of the last search:
  [[nodiscard]] const std::vector<int>& reached() const { return queue_; }
  [[nodiscard]] int steps_to(int cell) const {
    return visits_[cell].search == search_ ? visits_[cell].steps : CellGraph::unreachable;
  }
  [[nodiscard]] CellPath path_to(int cell) const {
    CellPath path(visits_[cell].steps + 1);
    for (int& step : std::views::reverse(path)) {
      step = cell;
      cell = visits_[cell].previous;
    }
    return path;
  }

 private:
  struct Visit {
    std::uint64_t search;
    int previous;
    int steps;
  };

  const CellGraph& graph_;
  std::vector<Visit> visits_;
  std::vector<int> queue_;
  std::uint64_t search_ = 0;
};

inline constexpr auto any_cell = [](int /*cell*/) { return true; };
inline constexpr auto no_cell = [](int /*cell*/) { return false; };

}  // namespace puzzlesolve::lloyd
