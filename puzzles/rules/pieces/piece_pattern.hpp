// Some pieces, and the index that each placing of them has in a dense table.
//
// The index is a number with two digits for each piece: its slot, counted among those that earlier
// pieces leave free, and its orientation. The last few digits count within a block of the table. A
// move takes all entries of one block to one other block, so a table is built block by block, in
// the processor's cache.
#pragma once

#include <bit>

#include "puzzles/rules/pieces/symmetries.hpp"

namespace puzzlesolve::rules {

class PiecePattern {
 public:
  struct Member {
    int piece;
    PieceOrbit orbit;
    int free_slots = 0;  ///< This is the base of its slot's digit.
    std::uint64_t slot_weight = 0;
    std::uint64_t orientation_weight = 0;
    /// Such a member leaves its slot free for later ones, so that their digits stay independent.
    bool has_slot_in_block = false;
    bool has_orientation_in_block = false;
  };

  /// A blank comes first, so that a rule applies to whole blocks. Separate parts that many rules
  /// test come last, since they move most often, and their moves then stay in the cache.
  PiecePattern(const PieceModel& model, std::vector<int> pieces);

  /// It counts the true placings, which are a little fewer than the entries.
  [[nodiscard]] double states() const;
  [[nodiscard]] double entries() const { return blocks * static_cast<double>(block_bytes); }

  std::vector<Member> members;
  double blocks = 1;  ///< A pattern may be far too large to build.
  std::size_t block_entries = 1;
  std::size_t block_bytes = 0;  ///< A block is padded to whole words.
};

inline constexpr std::uint8_t unreachable_entry = 255;
/// An index has 32 bits.
inline constexpr double most_table_entries = 4'000'000'000;

/// It finds the entry of a state, seen under a view.
class PieceLookup {
 public:
  PieceLookup(const PiecePattern& pattern, const View& view, const std::uint8_t* table);

  /// It takes the state after a move, which need not be made for all pieces.
  [[nodiscard]] const std::uint8_t* entry_of(const Locations& state,
                                             const LocationMap& move) const {
    std::uint32_t index = 0;
    std::uint64_t taken = 0;
    for (const Reader& reader : readers_) {
      const Step& step = steps_[reader.first_step + move[state[reader.piece]]];
      const std::uint64_t slot = std::uint64_t{1} << step.slot;
      index += step.index - reader.slot_weight * std::popcount(taken & (slot - 1));
      taken |= slot & reader.takes_slot;
    }
    return table_ + index;
  }

  /// The entry's cost stays the same unless one of these pieces moves. Each has a bit.
  std::uint64_t watched_pieces = 0;

 private:
  /// This is what a piece at one location adds to the index, if no earlier piece is in the way.
  struct Step {
    std::uint32_t index;
    std::uint32_t slot;
  };
  struct Reader {
    std::uint32_t piece;
    std::uint32_t slot_weight;
    std::ptrdiff_t first_step;  ///< The step for location 0 would be here.
    std::uint64_t takes_slot;   ///< It has all bits or none.
  };

  const std::uint8_t* table_;
  std::vector<Reader> readers_;
  std::vector<Step> steps_;
};

}  // namespace puzzlesolve::rules
