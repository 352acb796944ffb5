// Where each kind of piece could go if it were alone in the tray, and which of those places the
// goal wants.
#pragma once

#include <optional>

#include "puzzles/blocks/tray.hpp"

namespace puzzlesolve::blocks {

struct Kind {
  std::vector<int> offsets;       ///< of its cells from the anchor
  std::vector<int> starts = {};   ///< the anchors of its pieces, in rising order
  std::vector<int> anchors = {};  ///< all that they can reach, in rising order
  /// For each anchor it holds the one a step away in each direction, or the same where there is
  /// none.
  std::vector<std::array<std::uint16_t, 4>> next = {};
  bool is_car = false;  ///< one straight piece that goes along its length
};

/// Some piece of the kind must stand on one of certain anchors.
struct Demand {
  static constexpr std::uint16_t out_of_reach = 0xFFFF;

  int kind;
  std::string name;  ///< of a piece
  std::vector<int> anchors = {};
  std::vector<std::uint16_t> moves_to_go = {};  ///< by anchor, in an empty tray
};

struct Places {
  explicit Places(const Tray& tray);

  /// It gives a demand that not even an empty tray would let be met.
  [[nodiscard]] const Demand* hopeless_demand() const;

  /// It tells whether a piece there leaves the goal's empty cells alone.
  [[nodiscard]] bool may_end_on(int kind, int anchor) const;

  int width;
  int cells;
  Metric metric;
  std::vector<int> kept_empty;  ///< cells, in rising order
  std::vector<Kind> kinds;
  std::vector<Demand> demands;
};

}  // namespace puzzlesolve::blocks
