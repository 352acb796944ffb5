// Makes random puzzles for one goal. The same seed gives the same puzzles everywhere.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "model/puzzle.hpp"

namespace puzzlesolve {

/// Both kinds of draw throw InputError if there is no such puzzle, and `Stopped` at a limit.
class Generator {
 public:
  /// It gives a shortest solution, unless a limit strikes.
  using Prover = std::function<Solution(const Puzzle&)>;

  virtual ~Generator() = default;
  /// It draws uniformly among the solvable puzzles, or among the unsolvable ones.
  virtual std::unique_ptr<Puzzle> draw_any(bool solvable, Context& context) = 0;
  /// It draws one whose shortest solution has exactly `distance` moves. It is null if none turned
  /// up.
  virtual std::unique_ptr<Puzzle> draw_at(Cost distance, const Prover& prove, Context& context) = 0;
  /// It gives the moves that lead from the goal back to a drawn puzzle's start. It throws
  /// InputError.
  [[nodiscard]] virtual std::vector<MoveCode> undoing(const std::vector<MoveCode>& solution) const;
};

}  // namespace puzzlesolve
