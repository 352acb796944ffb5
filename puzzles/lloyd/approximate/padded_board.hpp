// The board as the guided beam sees it. It lies inside a margin of solved tiles, so that no cell
// lacks neighbours, and its rows are so far apart that the difference of two places tells their
// offset. Whatever depends on an offset is then one look-up.
#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

#include "puzzles/lloyd/approximate/workspace.hpp"

namespace puzzlesolve::lloyd {

struct Offset {
  int across;
  int down;
};

struct Lattice {
  static constexpr int margin = 3;

  Shape shape;
  int stride = 2 * (shape.width + margin);

  [[nodiscard]] int size() const { return (shape.height + 2 * margin) * stride; }
  [[nodiscard]] int place(int row, int column) const {
    return (row + margin) * stride + column + margin;
  }
  [[nodiscard]] int place(int cell) const { return place(shape.row(cell), shape.column(cell)); }
  [[nodiscard]] int difference(Offset offset) const { return offset.down * stride + offset.across; }
  [[nodiscard]] Offset between(int from, int to) const {
    return {to % stride - from % stride, to / stride - from / stride};
  }
};

/// This is a value for each difference between a place on the board and another on it or its
/// margin.
template <class Value>
class OffsetTable {
 public:
  OffsetTable() = default;
  template <class ValueOf>
  OffsetTable(const Lattice& lattice, ValueOf&& value_of) {
    const Offset most{lattice.shape.width + Lattice::margin - 1,
                      lattice.shape.height + Lattice::margin - 1};
    centre_ = lattice.difference(most);
    values_.resize(2 * centre_ + 1);
    for (int down = -most.down; down <= most.down; ++down) {
      for (int across = -most.across; across <= most.across; ++across)
        values_[centre_ + lattice.difference({across, down})] =
            static_cast<Value>(value_of(Offset{across, down}));
    }
  }

  Value operator[](int difference) const { return values_[centre_ + difference]; }

 private:
  std::ptrdiff_t centre_ = 0;
  std::vector<Value> values_;
};

/// Where a tile has to go, by the signs of its offset. The blank has a heading of its own.
inline constexpr int blank_heading = 9;
inline constexpr int heading_count = 10;
constexpr int heading_of(Offset offset) {
  const auto sign = [](int value) { return value < 0 ? 0 : value == 0 ? 1 : 2; };
  return 3 * sign(offset.down) + sign(offset.across);
}

struct PaddedBoard {
  explicit PaddedBoard(const Workspace& work)
      : lattice{work.shape},
        steps{-lattice.stride, -1, 1, lattice.stride},
        heading_for(lattice, heading_of),
        homes(lattice.size()),
        places(lattice.size()),
        blank(lattice.place(work.blank_cell())),
        blank_home(lattice.place(work.blank_home)) {
    std::iota(homes.begin(), homes.end(), 0);
    for (int cell = 0; cell < work.shape.cells(); ++cell)
      homes[lattice.place(cell)] = lattice.place(work.homes[cell]);
    for (int place = 0; place < lattice.size(); ++place) {
      places[homes[place]] = place;
      headings.push_back(place == blank ? blank_heading : heading_for[homes[place] - place]);
    }
  }

  void play(Direction direction) {
    const int to = blank;
    const int from = to + steps[direction];
    const int tile = homes[from];
    homes[to] = tile;
    places[tile] = to;
    headings[to] = heading_for[tile - to];
    homes[from] = blank_home;
    headings[from] = blank_heading;
    blank = from;
  }

  Lattice lattice;
  std::array<int, 4> steps;
  OffsetTable<std::uint16_t> heading_for;
  std::vector<int> homes;               ///< by place. A tile is named by its home
  std::vector<int> places;              ///< by tile
  std::vector<std::uint16_t> headings;  ///< by place; not bytes, whose stores may alias anything
  int blank;
  int blank_home;
};

}  // namespace puzzlesolve::lloyd
