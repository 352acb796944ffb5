// The part of the beam's score that looks at the whole board. Local features leave stragglers all
// over it, so this draws the blank to the next tile in the solving order, and that tile home.
#pragma once

#include <array>
#include <vector>

#include "puzzles/lloyd/approximate/features.hpp"

namespace puzzlesolve::lloyd {

class SolvingPlan {
 public:
  using Amounts = std::array<int, features::plan_count>;

  explicit SolvingPlan(const PaddedBoard& board);

  /// Tiles near an edge mostly want to leave it, which would trap the blank there. But it must
  /// cross each line as often one way as the other, so a toll takes out the mean gain of a
  /// crossing.
  void set_tolls(const PaddedBoard& board);

  /// It gives the first turn, from `turn` on, whose tile is not home.
  [[nodiscard]] int open_turn(const PaddedBoard& board, int turn = 0) const {
    while (turn + 1 < std::ssize(turns_) && board.homes[turns_[turn].tile] == turns_[turn].tile)
      ++turn;
    return turn;
  }
  [[nodiscard]] int turn_of(int tile) const { return turn_of_[tile]; }
  [[nodiscard]] int distance(int from, int to) const { return distances_[to - from]; }

  /// The blank is on `blank_place`, which may be a step from where the board has it unless that
  /// step moves the tile of this turn or the next.
  [[nodiscard]] Amounts amounts(const PaddedBoard& board, int turn, int blank_place) const {
    const Turn& open = turns_[turn];
    const int place = board.places[open.tile];
    const int partner_to_home = distance(board.places[open.partner], open.partner);
    return {open.turns_done,
            open.lines_done,
            distance(blank_place, place),
            distance(place, open.tile) + partner_to_home,
            distance(blank_place, open.tile),
            distance(blank_place, waypoint),
            tolls_[blank_place]};
  }

  int waypoint;  ///< to which the blank is drawn: its home, unless a WaypointSteering moves it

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
