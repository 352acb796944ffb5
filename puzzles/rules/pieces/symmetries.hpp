// Ways to look at a state that keep its distance from the goal, so that one table gives several
// estimates (Felner and others, 2011): under a symmetry of the rules, and as its inverse.
#pragma once

#include "puzzles/rules/pieces/piece_model.hpp"

namespace puzzlesolve::rules {

/// In the state that it makes of another, each piece has the location `maps[piece][l]`, where l is
/// the location of the piece `sources[piece]` in the other.
struct View {
  std::vector<int> sources;
  std::vector<LocationMap> maps;
};

/// The first is the plain view. It finds others only for whole models that permute and have one
/// goal, and it may miss some.
std::vector<View> symmetric_views(const PieceModel& model);

/// If some moves make a state of the goal, the same moves undone in the opposite order make its
/// inverse.
class Inverter {
 public:
  /// It gives nothing unless every state is as far from the goal as its inverse is.
  static std::optional<Inverter> of(const PieceModel& model);

  /// It takes the state after a move.
  void invert(const Locations& state, const LocationMap& move, Locations& inverse) const {
    for (std::size_t piece = 0; piece < pieces_; ++piece) {
      const auto [owner, location] = entries_[piece * max_locations + move[state[piece]]];
      inverse[owner] = location;
    }
  }

 private:
  /// A piece that stands in the home slot of the `owner` gives the owner this location.
  struct Entry {
    std::uint8_t owner;
    Location location;
  };

  std::size_t pieces_ = 0;
  std::vector<Entry> entries_;  ///< They go by piece and location.
};

}  // namespace puzzlesolve::rules
