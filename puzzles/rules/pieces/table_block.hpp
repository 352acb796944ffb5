// One block of a dense table, and where a rule takes its entries.
#pragma once

#include "puzzles/rules/pieces/piece_pattern.hpp"

namespace puzzlesolve::rules {

/// This is a rule as one pattern sees it.
struct PatternRule {
  static constexpr int nobody_pays = -1;
  static constexpr int always_paid = -2;

  /// The payer is a slot, or one of the two marks above.
  PatternRule(const PieceRule& rule, const PiecePattern& pattern, int paying_slot);

  LocationMap to;
  Cost cost;
  int payer;
  /// Each test's `piece` is the number of a member.
  std::vector<PieceTest> tests_of_blocks = {};
  std::vector<PieceTest> tests_of_entries = {};
};

class TableBlock {
 public:
  /// An entry's digits fall into two halves, each of which a small table moves.
  struct Entry {
    std::uint16_t place;
    std::uint16_t high;
    std::uint16_t low;
    bool is_real;  ///< Otherwise it is padding, or has two pieces in one slot.
  };

  /// `target_of` adds these to the place of an entry.
  static constexpr std::uint32_t paid = 1 << 20;
  static constexpr std::uint32_t forbidden = 2 * paid;

  /// The pattern must outlive it.
  TableBlock(const PiecePattern& pattern, const PieceModel& model);

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

  /// It becomes the block that begins at this index.
  void go_to(std::uint64_t first);
  /// It gives the locations of the pattern's pieces.
  void locate(const Entry& entry, Locations& state) const;

  [[nodiscard]] bool allows(const PatternRule& rule) const {
    for (const PieceTest& test : rule.tests_of_blocks) {
      if (!test.allowed[locations_[test.piece]]) return false;
    }
    return true;
  }
  /// It tells whether the rule is paid for in all of the block's entries.
  [[nodiscard]] bool always_pays(const PatternRule& rule) const {
    return rule.payer == PatternRule::always_paid ||
           (rule.payer >= 0 && (paying_ >> rule.payer & 1) != 0);
  }

  /// This is where a rule takes the block.
  struct Step {
    const PatternRule* rule;
    std::uint64_t first;
    std::uint64_t taken_slots;
  };
  [[nodiscard]] Step step_by(const PatternRule& rule) const;

  /// It fills the two small tables for `target_of`.
  void prepare(const Step& step);
  [[nodiscard]] const std::uint32_t* highs() const { return halves_[0].data(); }
  [[nodiscard]] const std::uint32_t* lows() const { return halves_[1].data(); }

 private:
  /// This is a member's share of the digits within a block.
  struct Digit {
    std::size_t member;
    std::size_t base;
    int half = 0;
    std::vector<Location> locations = {};  ///< They go by the digit's value, in this block.
  };

  [[nodiscard]] bool is_real(std::size_t place) const;

  const PiecePattern& pattern_;
  std::optional<int> blank_;
  std::array<std::uint8_t, max_locations> slot_of_{};
  std::array<std::uint8_t, max_locations> orientation_of_{};
  std::vector<Digit> digits_;  ///< The least significant comes first.
  std::vector<Entry> entries_;

  Locations locations_{};  ///< They go by member, with 0 for a digit within the block.
  std::uint64_t paying_ = 0;
  std::array<std::vector<std::uint32_t>, 2> halves_;
};

}  // namespace puzzlesolve::rules
