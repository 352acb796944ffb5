// One way to search: an algorithm, a heuristic, and their settings.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesolve/options.hpp"

namespace puzzlesolve {

/// This is what the rest of the program knows of a row in the table of algorithms.
struct Algorithm {
  std::string_view name;
  std::string_view other_names = {};  ///< parted by bars
  bool uses_heuristic = false;
  bool takes_weight = false;
  bool takes_width = false;
  bool takes_goal_test = false;
  bool prunes = false;
  bool counts_moves = false;  ///< as its g, whatever they cost
  bool proves = true;         ///< that its solution is shortest, unless it has a weight
  bool deepens = false;       ///< it shares out subtrees, and is saved as it goes, as IDA* does
  /// If the algorithm also searches back from the goal, this one runs where that cannot be done.
  const Algorithm* one_way = nullptr;
};

namespace algorithms {
/// This is no row of the table, since the puzzle makes a Plan.
inline constexpr Algorithm automatic{
    .name = "auto", .takes_width = true, .prunes = true, .deepens = true};
}  // namespace algorithms

/// It gives those that a user can name, `auto` first.
std::span<const Algorithm* const> named_algorithms();

/// This is a heuristic that can be asked for. Each puzzle says what it means there.
struct HeuristicKind {
  std::string_view name;
  std::string_view options = {};  ///< those that tell it from others of its name
  std::string_view other_names = {};
  const HeuristicKind* weaker = nullptr;  ///< what runs where a puzzle does not meet its needs
  bool is_consistent = true;              ///< as a search from both ends needs it to be
};

namespace heuristics {
inline constexpr HeuristicKind zero{"zero"};
inline constexpr HeuristicKind hamming{.name = "hamming", .other_names = "misplaced"};
inline constexpr HeuristicKind manhattan{"manhattan"};
inline constexpr HeuristicKind callers{"own"};
}  // namespace heuristics

/// This is a state as its Scene has it.
using SceneValues = std::vector<std::uint32_t>;

/// This is a caller's function, for `heuristics::callers`. It is called from the caller's thread
/// alone.
struct CallersHeuristic {
  std::function<double(const SceneValues&)> function;
  bool is_vouched_for = false;
  std::string name = {};

  /// It is out of line, since the estimates that may call it are inlined into the searches.
  [[nodiscard]] Cost operator()(const SceneValues& state) const;
  /// This value is not rounded. Both throw InputError for NaN.
  [[nodiscard]] double value_at(const SceneValues& state) const;
};

/// These are the processors' vector instructions, the widest first.
enum class VectorUnit : std::uint8_t { avx512, avx2, simd128, scalar };

struct Method {
  const Algorithm* algorithm = &algorithms::automatic;
  const HeuristicKind* heuristic = &heuristics::manhattan;
  std::optional<Prune> prune = std::nullopt;  ///< without it, the puzzle chooses
  double weight = 1;
  std::optional<std::size_t> beam_width = std::nullopt;
  std::optional<GoalTest> goal_test = std::nullopt;
  const CallersHeuristic* callers_heuristic = nullptr;

  /// It tells its heuristic from others of that name.
  [[nodiscard]] std::string_view heuristic_options() const {
    if (!algorithm->uses_heuristic) return {};
    return callers_heuristic != nullptr ? callers_heuristic->name : heuristic->options;
  }
  [[nodiscard]] bool is_automatic() const { return algorithm == &algorithms::automatic; }
};

}  // namespace puzzlesolve
