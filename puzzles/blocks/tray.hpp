// A puzzle of rigid blocks: a tray with pieces and walls in it, and a goal.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "input/spec.hpp"
#include "model/solution.hpp"

namespace puzzlesolve::blocks {

inline constexpr int max_cells = input::max_picture_cells;
inline constexpr int max_kinds = 255;

/// One move takes a piece by one cell, by any distance in a line, or along any path.
enum class Metric : std::uint8_t { step, slide, move };
inline constexpr std::array<std::string_view, 3> metric_names = {"step", "slide", "move"};

enum Direction : std::uint8_t { up, left, right, down };
inline constexpr std::array directions = {up, left, right, down};
inline constexpr std::string_view direction_letters = "ULRD";

using input::Freedom;

constexpr bool allows(Freedom freedom, Direction direction) {
  return freedom == Freedom::any ||
         (freedom == Freedom::upright) == (direction == up || direction == down);
}

/// A piece's place is its anchor: the first of its cells in reading order. A move is a kind of
/// piece, and the anchors before and after.
constexpr MoveCode move_code(int kind, int from, int to) {
  return static_cast<MoveCode>(kind) << 24 | static_cast<MoveCode>(from) << 12 |
         static_cast<MoveCode>(to);
}
constexpr int kind_of(MoveCode move) { return static_cast<int>(move >> 24); }
constexpr int origin_of(MoveCode move) { return static_cast<int>(move >> 12) % max_cells; }
constexpr int target_of(MoveCode move) { return static_cast<int>(move % max_cells); }

struct Piece {
  std::string name;
  std::vector<int> cells;  ///< at the start, in reading order
  Freedom freedom = Freedom::any;
  int kind = 0;  ///< pieces of one kind count as equal
  /// This is what it must cover in the goal, or what another of its kind must.
  std::vector<int> goal_cells = {};
  bool keeps_gate = false;                ///< no other piece may enter those cells
  std::vector<std::string> written = {};  ///< each of its cells, as the user wrote it
};

/// A straight piece of two cells or more goes along its length.
std::optional<Freedom> way_along(const std::vector<int>& cells, int width);

inline bool is_car(const Piece& piece, int width) {
  return piece.freedom == way_along(piece.cells, width);
}

struct Tray {
  int width = 0;
  std::vector<bool> walls;  ///< by cell
  std::vector<Piece> pieces = {};
  std::vector<int> kept_empty = {};  ///< cells that the goal wants empty
  Metric metric = Metric::move;
  std::vector<bool> gates = {};  ///< by cell, if a piece keeps a gate

  [[nodiscard]] int cells() const { return static_cast<int>(walls.size()); }
  [[nodiscard]] int height() const { return cells() / width; }
  [[nodiscard]] int step(Direction direction) const {
    return std::array{-width, -1, 1, width}[direction];
  }
  [[nodiscard]] bool has_neighbour(int cell, Direction direction) const {
    if (direction == up || direction == down)
      return direction == up ? cell >= width : cell + width < cells();
    return cell % width != (direction == left ? 0 : width - 1);
  }
  [[nodiscard]] bool is_shut_to(const Piece& piece, int cell) const {
    return !gates.empty() && gates[cell] && !piece.keeps_gate;
  }
  [[nodiscard]] bool has_only_cars() const;

  /// In a scene the pieces count from 1, and the walls come after them.
  [[nodiscard]] std::uint32_t wall_value() const {
    return static_cast<std::uint32_t>(pieces.size()) + 1;
  }
  [[nodiscard]] SceneValues start_values() const;
  [[nodiscard]] Tray at_position(const SceneValues& values) const;
};

/// It gives "AXXB/AXXB/C..D", and likewise with ? for the goal, or as rectangles where any piece of
/// a size will do.
std::string start_text(const Tray& tray);
std::string goal_text(const Tray& tray);
/// It gives what those two do not show to a command that takes the pieces for cars, or for free
/// blocks.
std::string variant_text(const Tray& tray, bool expects_cars);

}  // namespace puzzlesolve::blocks
