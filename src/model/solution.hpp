// What came of a solve, in terms that fit every puzzle.
#pragma once

#include "model/method.hpp"
#include "support/budget.hpp"

namespace puzzlesolve {

/// Each puzzle numbers its own moves.
using MoveCode = std::uint32_t;

/// This is the stage on which a plan ended, and what would have come after it.
struct LastStage {
  unsigned level = 0;
  std::uint64_t nodes = 0;
  unsigned next_level = 0;
  std::uint64_t node_budget = unlimited;
};

/// It stands for the algorithm where the verdict came before any search.
inline constexpr std::string_view precheck = "precheck";

struct Solution : Result<MoveCode> {
  std::string algorithm;  ///< what really ran
  std::string heuristic;
  /// This is the same as data, unless no stage of a plan found it, or it was read from a file or
  /// message.
  std::optional<Method> method;
  bool has_costs = false;
  bool is_saved = false;  ///< a checkpoint holds where the search stands
  std::string kernel = "generic";
  unsigned threads = 1;
  double setup_seconds = 0;
  double seconds_left = Limits().seconds;  ///< for passing it on
  std::uint64_t remote_nodes = 0;          ///< those that other processes generated
  std::vector<std::string> notes;
  std::string tables;           ///< what was chosen, for --explain
  std::vector<Cost> estimates;  ///< h at each state of the solution, on request
  LastStage last_stage;

  [[nodiscard]] std::uint64_t bytes() const {
    return moves.size() * sizeof(MoveCode) + estimates.size() * sizeof(Cost);
  }

  /// It is also called where a solution was found, but cannot be kept or passed on within the
  /// limits.
  void give_up(Stop cause) {
    detail::give_up(*this, cause);
    moves = std::vector<MoveCode>();
    estimates = std::vector<Cost>();
    optimal = false;
  }
  void adopt(Result<MoveCode> result) { static_cast<Result<MoveCode>&>(*this) = std::move(result); }
};

}  // namespace puzzlesolve
