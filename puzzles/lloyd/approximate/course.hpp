// The part of the beam's score that looks at the whole board. Local features leave stragglers all
// over it, so this draws the blank to the next tile in the solving order, and that tile home.
#pragma once

#include <array>
#include <vector>

#include "puzzles/lloyd/approximate/features.hpp"

namespace puzzlesolve::lloyd {

class Course {
 public:
  using Amounts = std::array<int, features::course_count>;

  explicit Course(const Field& field);

  /// Tiles near an edge mostly want to leave it, which would trap the blank there. But it must
  /// cross each line as often one way as the other, so a toll takes out the mean gain of a
  /// crossing.
  void set_tolls(const Field& field);

  /// The first turn, from `turn` on, whose tile is not home.
  [[nodiscard]] int open_turn(const Field& field, int turn = 0) const {
    while (turn + 1 < std::ssize(turns_) && field.homes[turns_[turn].tile] == turns_[turn].tile)
      ++turn;
    return turn;
  }
  [[nodiscard]] int turn_of(int tile) const { return turn_of_[tile]; }
  [[nodiscard]] int distance(int from, int to) const { return distances_[to - from]; }

  /// With the blank on `blank_place`, which may be a step from where the field has it unless that
  /// step moves the tile of this turn or the next.
  [[nodiscard]] Amounts amounts(const Field& field, int turn, int blank_place) const {
    const Turn& open = turns_[turn];
    const int place = field.places[open.tile];
    const int partner_to_home = distance(field.places[open.partner], open.partner);
    return {open.turns_done,
            open.lines_done,
            distance(blank_place, place),
            distance(place, open.tile) + partner_to_home,
            distance(blank_place, open.tile),
            distance(blank_place, waypoint),
            tolls_[blank_place]};
  }

  int waypoint;  ///< to which the blank is drawn: its home, unless a Lure moves it

 private:
  struct Turn {
    int tile;
    /// A line's last two tiles go in together, so the first earns nothing, and has the second as
    /// its partner. For the others it is a tile of the margin.
    int partner;
    int turns_done;
    int lines_done;
  };

  OffsetTable<int> distances_;
  std::vector<Turn> turns_;
  std::vector<int> turn_of_;
  std::vector<int> tolls_;  ///< by place
};

}  // namespace puzzlesolve::lloyd
