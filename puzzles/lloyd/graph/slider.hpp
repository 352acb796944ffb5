// A board on which blanks are walked about, and the moves that this takes.
#pragma once

#include "puzzles/lloyd/graph/pathfinder.hpp"

namespace puzzlesolve::lloyd {

class Slider {
 public:
  /// Only with `keeps_moves` can they be taken back.
  Slider(const CellGraph& ways, Cells start, bool keeps_moves)
      : graph(ways), paths(ways), cells(std::move(start)), keeps_moves_(keeps_moves) {}

  /// It takes the blank on the first cell to the last. Passing another blank costs no move.
  void walk(std::span<const int> path);
  void walk_back(CellPath path);

  /// It brings the nearest blank to the cell, if there is a way.
  template <class MayEnter>
  bool fetch_blank(int cell, const MayEnter& may_enter) {
    const CellPath way = paths.find(
        cell, [&](int other) { return cells[other] == blank; }, may_enter);
    walk_back(way);
    return !way.empty();
  }

  /// It brings the blanks to the cells where `pattern` has them. Each room must have as many in
  /// both.
  void bring_blanks_to(const Cells& pattern);

  /// It plays the inverses of the moves from `first` to before `last`, in reverse order.
  void reverse_moves(std::size_t first, std::size_t last);

  /// It forgets all but so many moves.
  void take_back_to(std::size_t count);

  const CellGraph& graph;
  Pathfinder paths;
  Cells cells;
  std::vector<MoveCode> moves;

 private:
  bool keeps_moves_;
};

}  // namespace puzzlesolve::lloyd
