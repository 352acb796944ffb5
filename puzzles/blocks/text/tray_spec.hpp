// A tray as its user gave it. Each written form fills one in, and one check makes it a Tray.
#pragma once

#include "input/spec.hpp"
#include "puzzles/blocks/tray.hpp"

namespace puzzlesolve::blocks {

using input::CellGrid;
using input::Fault;

struct Rectangle {
  int height;
  int width;
  int row;
  int column;
  int line = 0;
};

/// The side by which the red car leaves, and the row or column of the gap.
struct Exit {
  Direction side;
  int place;
  int line;
};

/// Its grids have a piece's name on each of its cells.
struct TraySpec : input::Record {
  std::vector<Rectangle> goal_rectangles =
      {};  ///< in place of a goal grid; any piece of the size will do
  std::optional<Exit> exit = std::nullopt;
  std::vector<int> empty_in_goal = {};                      ///< cells, beside those rectangles
  std::vector<std::vector<std::string>> equal_pieces = {};  ///< the names of some that may swap
  std::vector<std::pair<std::string, Freedom>> freedoms =
      {};                      ///< of pieces that are held to an axis
  bool has_own_names = false;  ///< they are not the user's characters, so none has another meaning
};

/// What was said beside the input.
struct TrayOptions {
  bool has_cars = false;
  std::optional<Metric> metric = std::nullopt;
  std::optional<std::string> wall = std::nullopt;
  bool lists_rectangles = false;
  std::optional<CellGrid> goal = std::nullopt;
  std::vector<Rectangle> goal_rectangles = {};
};

/// Throws a Fault.
Tray check_tray(TraySpec spec, const TrayOptions& given, std::vector<std::string>& notes);

}  // namespace puzzlesolve::blocks
