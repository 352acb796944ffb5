// Makes random boards for a goal. The same seed gives the same boards everywhere.
#pragma once

#include <optional>
#include <set>

#include "model/context.hpp"
#include "puzzles/lloyd/rules/board.hpp"
#include "support/random.hpp"

namespace puzzlesolve::lloyd {

class Generator {
 public:
  /// Gives a shortest solution, unless a limit strikes.
  using Prover = std::function<Solution(const Board&)>;

  /// Only the board's goal and labels matter.
  Generator(Board board, std::uint64_t seed) : board_(std::move(board)), random_(seed) {}

  /// Uniform among the solvable boards, or the unsolvable ones. Throws InputError if there are
  /// none.
  Board uniform(bool solvable);

  /// A board whose shortest solution has exactly `distance` moves. Throws InputError if none has,
  /// and `Stopped` if none was found within the limits or its own allowance.
  Board at_distance(Cost distance, const Prover& prove, Context& context);

  /// Draws until a board comes that this has not returned before. Nothing once that seems hopeless.
  std::optional<Board> unseen(const std::function<Board()>& draw, Context& context);

 private:
  Board from_layer(Cost distance, Context& context);
  Board by_climbing(Cost distance, const Prover& prove, Context& context);

  Board board_;
  Random random_;
  std::vector<Cells> layer_;
  Cost layer_distance_ = 0;
  std::set<Cells> seen_;

  std::optional<MemoryReservation> seen_memory_;
};

}  // namespace puzzlesolve::lloyd
