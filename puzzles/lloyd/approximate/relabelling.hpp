// Makes a classic board out of any solvable one with at least two rows and columns, larger than
// 2x2.
//
// Equal tiles are each given a goal cell of their own. One blank does the work; the others ride
// along as if they were tiles, and a move that passes one is no move on the real board.
#pragma once

#include "puzzles/lloyd/approximate/workspace.hpp"

namespace puzzlesolve::lloyd {

class Relabelling {
 public:
  /// It throws at a limit.
  Relabelling(const Board& board, const Budget& budget);

  [[nodiscard]] Workspace workspace() const { return {board_.shape, homes_, blank_home_}; }
  /// It gives the real board's moves for a route that solves the workspace.
  [[nodiscard]] std::vector<MoveCode> real_moves(const Route& route) const;

 private:
  void flip_parity();

  const Board& board_;
  Cells start_;  ///< after the opening
  std::optional<MoveCode> opening_;
  Cells homes_;
  int blank_cell_;
  int blank_home_;
};

}  // namespace puzzlesolve::lloyd
