// Distinct tiles and one blank in a block, whose ears are filled and then closed, the outermost
// first.
#pragma once

#include "puzzles/lloyd/graph/pathfinder.hpp"

namespace puzzlesolve::lloyd {

/// A tile is known by the cell where it belongs.
class EarFiller {
 public:
  /// `homes` is by cell, and the blank stands on its own.
  EarFiller(const CellGraph& graph, const std::vector<int>& block, std::vector<int> homes,
            int blank_cell);

  [[nodiscard]] int tile_on(int cell) const { return tiles_[cell]; }
  [[nodiscard]] bool is_home(int cell) const { return tiles_[cell] == cell; }
  [[nodiscard]] bool is_open(int cell) const { return is_open_[cell] != 0; }
  /// It gives the cells that the blank has been on. Steps that were undone at once are left out.
  [[nodiscard]] const CellPath& trail() const { return trail_; }

  /// The path begins at the blank's cell.
  void walk(std::span<const int> path);
  /// It goes through open cells, and round `avoided`.
  void walk_to(int cell, int avoided = -1);

  /// It puts these tiles on the ear's first inner cells, and closes it. The rest must be a block.
  void fill(const CellPath& ear, std::span<const int> tiles);
  void reopen(const CellPath& ear);

 private:
  void carry(int tile, int cell);
  /// It moves an ear's tiles along by one, and takes in the one on its first end.
  void push_into(const CellPath& ear);
  void draw_out(int tile, const CellPath& ear, bool keeps_rest);

  const CellGraph& graph_;
  Pathfinder blank_paths_;
  Pathfinder tile_paths_;
  std::vector<std::uint8_t> is_open_;
  std::vector<int> tiles_;
  std::vector<int> cells_;  ///< by tile
  CellPath trail_;
};

}  // namespace puzzlesolve::lloyd
