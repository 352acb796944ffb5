// Chooses pattern databases by trying small ones on sampled states, after Haslum, Botea, Helmert,
// Bonet and Koenig (2007).
#pragma once

#include <memory>
#include <string>

#include "tables/pattern_database.hpp"

namespace puzzlesolve {

/// This is one way to share out a state among abstractions. It has a row of items, such as tiles or
/// discs, and each abstraction keeps some that stand side by side.
class PatternScheme {
 public:
  virtual ~PatternScheme() = default;

  /// It keeps the items from `first` to before `end`. It is null if that cannot be searched
  /// backwards.
  [[nodiscard]] virtual std::unique_ptr<Abstraction> abstraction(std::size_t first, std::size_t end,
                                                                 Meter& meter) const = 0;
  [[nodiscard]] virtual std::string describe(std::size_t first, std::size_t end) const = 0;

  std::size_t items = 0;
  /// Each move's cost falls on one item alone, so the abstractions' costs may be added.
  bool splits_costs = false;
};

struct PatternCandidates {
  std::vector<std::unique_ptr<PatternScheme>> schemes = {};
  std::vector<std::vector<std::uint32_t>> samples;  ///< states, as their facts
};

/// The estimate is the largest of some sums.
struct ChosenPatterns {
  std::vector<std::vector<PatternDatabase>> sums;
  std::string description;
};

inline constexpr std::size_t max_patterns = 16;
/// These are the states of each database with which the schemes are tried.
inline constexpr std::uint64_t trial_states = 6'000;

/// It says what a database keeps and how large it is, in the words that a user may give back.
std::string with_size(std::string_view kept, std::uint64_t states, bool is_complete = true);
/// It gives the words for the largest of some sums, each of which has its databases in words.
std::string largest_of(const std::vector<std::vector<std::string>>& sums);

/// Each database has about so many states. It throws at a limit.
ChosenPatterns choose_patterns(const PatternCandidates& candidates, std::uint64_t states,
                               unsigned threads, Budget& budget);

}  // namespace puzzlesolve
