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
  /// It gives a solution, unless a limit strikes. For a draw at a distance, it is a shortest one.
  using Prover = std::function<Solution(const Puzzle&)>;

  virtual ~Generator() = default;
  /// It draws uniformly among the solvable puzzles, or among the unsolvable ones.
  virtual std::unique_ptr<Puzzle> draw_any(bool solvable, Context& context) = 0;
  /// It draws one whose shortest solution has exactly `distance` moves. It is null if none turned
  /// up.
  virtual std::unique_ptr<Puzzle> draw_at(Cost distance, const Prover& prove, Context& context) = 0;
  /// It gives moves that lead from the goal to the start of the puzzle that was drawn last.
  virtual std::vector<MoveCode> scramble_of(const Puzzle& puzzle, const Prover& solve,
                                            Context& context);
};

}  // namespace puzzlesolve
