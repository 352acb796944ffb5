// The estimate that some dense tables give: the largest of several terms, each of which looks one
// sum of tables up under one view of the state or of its inverse.
#pragma once

#include "puzzles/rules/pieces/table_filler.hpp"
#include "tables/pattern_database.hpp"

namespace puzzlesolve::rules {

/// The pieces of its patterns differ, apart from the blank.
struct PieceSum {
  Charging charging;
  std::vector<std::vector<int>> patterns;

  friend bool operator==(const PieceSum&, const PieceSum&) = default;
};

/// It gives the bytes of all of their tables, which lie one after another in whole cache lines.
double bytes_of(const PieceModel& model, const std::vector<PieceSum>& sums);
/// It throws at a limit.
void fill_tables(const PieceModel& model, const std::vector<PieceSum>& sums, std::uint8_t* tables,
                 unsigned threads, Budget& budget);

/// This is what every estimate for one model needs.
struct Outlook {
  explicit Outlook(const PieceModel& model);

  std::vector<View> views;
  std::optional<Inverter> inverter;
  bool can_undo_rules;
  std::vector<Locations> samples;  ///< They are random states.
};

inline constexpr std::size_t most_lookups = 16;

class PieceEstimate {
 public:
  struct Term {
    std::vector<PieceLookup> lookups;
    bool is_of_inverse;
    std::size_t first_lookup = 0;  ///< It counts the lookups of the terms before it.
  };

  /// It keeps the terms that raise the samples' estimates most. The tables must outlive it.
  PieceEstimate(const PieceModel& model, const Outlook& outlook, const std::vector<PieceSum>& sums,
                const std::uint8_t* tables);

  static Cost cost_of_entry(std::uint8_t entry) {
    return entry == unreachable_entry ? dead_end : entry;
  }

  Cost operator()(const Locations& state) const;

  std::vector<Term> terms;           ///< The most useful comes first.
  std::optional<Inverter> inverter;  ///< There is one only if a term needs it.
  double mean = 0;                   ///< It is that of the samples.
};

}  // namespace puzzlesolve::rules
