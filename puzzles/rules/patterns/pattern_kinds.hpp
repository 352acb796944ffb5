// The pattern databases that can be asked for: a tier that the solver fills, or the user's own.
#pragma once

#include "model/method.hpp"
#include "tables/pattern_choice.hpp"

namespace puzzlesolve::rules {

/// This is one database of --pattern, such as "values 1 2 3".
struct OwnPattern {
  std::string noun;
  std::vector<std::string> items = {};
  std::optional<std::uint64_t> nearest = std::nullopt;  ///< It holds only so many states.
};

/// The estimate is the largest of these sums.
using OwnPatterns = std::vector<std::vector<OwnPattern>>;

/// It adds the sums of a text in the words that --explain prints. It throws InputError.
void read_own_patterns(std::string_view text, OwnPatterns& sums);

struct PatternKind : HeuristicKind {
  std::uint64_t states;   ///< Each hashed database has about so many.
  std::uint64_t entries;  ///< Each dense table has at most so many.
  const OwnPatterns* own = nullptr;
  /// Dense tables are better, but whoever names a tier gets the hashed ones that are stored for it.
  bool is_named = true;
};

inline constexpr std::array<PatternKind, 4> pattern_tiers = {{
    {{.name = "pdb", .options = "--tier tiny", .is_consistent = false}, trial_states, 70'000},
    {{.name = "pdb", .options = "--tier small", .is_consistent = false}, 400'000, 8'000'000},
    {{.name = "pdb", .options = "--tier large", .is_consistent = false}, 4'300'000, 110'000'000},
    {{.name = "pdb", .options = "--tier huge", .is_consistent = false}, 34'000'000, 700'000'000},
}};

/// These are the same tiers, as `auto` asks for them.
inline constexpr auto planned_tiers = [] {
  std::array tiers = pattern_tiers;
  for (PatternKind& tier : tiers) tier.is_named = false;
  return tiers;
}();

/// It is null for any other heuristic.
inline const PatternKind* as_patterns(const HeuristicKind* heuristic) {
  return heuristic->name == "pdb" ? static_cast<const PatternKind*>(heuristic) : nullptr;
}

}  // namespace puzzlesolve::rules
