// A puzzle of rules, seen as distinct pieces. A state is each piece's location, and a rule takes
// each location to another. Such a state can be ranked, so its tables need no keys.
//
// A location is a slot and an orientation in it. The locations that one piece can reach are an
// orbit, and the pieces of an orbit take different slots. A corner of a cube has 8 slots of 3
// orientations. A disc of Hanoi is alone in its orbit, with one slot and an orientation for each
// peg.
#pragma once

#include <bitset>
#include <memory>

#include "puzzles/rules/text/rule_file.hpp"

namespace puzzlesolve::rules {

inline constexpr int max_slots = 64;
inline constexpr int max_locations = 256;
/// A table's entry is one byte, so dear moves would soon fill it.
inline constexpr Cost max_piece_rule_cost = 8;

using Location = std::uint8_t;
using Locations = std::array<Location, max_slots>;  ///< They go by piece.
using LocationMap = std::array<Location, max_locations>;

inline constexpr LocationMap unmoved_locations = [] {
  LocationMap map{};
  std::iota(map.begin(), map.end(), Location{0});
  return map;
}();

struct PieceOrbit {
  int first_location;
  int first_slot;
  int slots;
  int orientations;

  [[nodiscard]] int end() const { return first_location + slots * orientations; }
  [[nodiscard]] int slot_of(int location) const {
    return first_slot + (location - first_location) / orientations;
  }
  [[nodiscard]] int orientation_of(int location) const {
    return (location - first_location) % orientations;
  }
};

/// It holds if the piece has one of these locations.
struct PieceTest {
  int piece;
  std::bitset<max_locations> allowed;
};

inline bool all_hold(const std::vector<PieceTest>& tests, const Locations& state) {
  return std::ranges::all_of(
      tests, [&](const PieceTest& test) { return test.allowed[state[test.piece]]; });
}

struct PieceRule {
  LocationMap to;  ///< It is one to one.
  std::vector<PieceTest> tests = {};
  Cost cost = 1;
  /// Where costs are split, the piece in the first of these slots pays, or else that in the last.
  std::vector<int> moved_slots = {};
};

struct Piece {
  int orbit;
  std::string name;
  Location home;  ///< It has this location in some goal.
};

struct PieceModel {
  /// It is null if the rules are not of a kind that moves distinct pieces. It takes their promises
  /// at their word. It throws at a limit.
  static std::shared_ptr<const PieceModel> of(const RuleFile& file, Meter& meter);

  virtual ~PieceModel() = default;
  /// It returns false if the state lacks a piece, or has one twice. No rule changes that.
  virtual bool locate(const std::uint8_t* state, Locations& locations) const = 0;
  /// It undoes `locate`, if the model `is_whole`. The state must have all else in place.
  virtual void place(const Locations& locations, Values& state) const = 0;

  [[nodiscard]] const PieceOrbit& orbit_of(int piece) const { return orbits[pieces[piece].orbit]; }
  [[nodiscard]] int locations() const { return orbits.empty() ? 0 : orbits.back().end(); }
  [[nodiscard]] Locations homes() const;
  /// It gives the rule that undoes this one.
  [[nodiscard]] PieceRule reversed(const PieceRule& rule) const;
  /// It tells whether each rule is undone by another of the same cost.
  [[nodiscard]] bool can_undo_rules() const;
  /// It covers all that a table depends on.
  [[nodiscard]] std::uint64_t hash() const;

  std::vector<PieceOrbit> orbits;
  std::vector<Piece> pieces;
  std::vector<PieceRule> rules;  ///< They are numbered as the file's are.
  std::vector<std::vector<PieceTest>> goals;
  /// If the rules test one piece and no other, it is in every pattern, and pays for no move.
  std::optional<int> blank;
  bool permutes = false;  ///< The rules only rearrange values, and test none but the blank.
  bool is_whole = true;   ///< States that differ have different locations.
};

/// Each is null if the rules are not of its kind.
std::unique_ptr<PieceModel> permuted_pieces(const RuleFile& file, const RuleSet& set);
std::unique_ptr<PieceModel> separate_parts(const RuleFile& file, const RuleSet& set);

}  // namespace puzzlesolve::rules
