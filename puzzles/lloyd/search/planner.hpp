// The plans for a board.
//
// `auto` proves with IDA* on levels: a cheap heuristic first, and then tables. Costs are fixed
// estimates, not measurements, so the node counts are the same on every run. IDA* returns the first
// shortest solution under any heuristic, so the moves are the same on any level.
#pragma once

#include "model/planner.hpp"
#include "puzzles/lloyd/space/board.hpp"

namespace puzzlesolve::lloyd {

class BoardPlanner : public Planner {
 public:
  /// The board must outlive it. It `is_undecided` if only a search can tell whether it is solvable.
  BoardPlanner(const Board& board, bool is_undecided);

  [[nodiscard]] Plan plan(const Request& request, unsigned first_level,
                          const Context& context) const override;
  [[nodiscard]] std::optional<std::string> unmet_need(
      const HeuristicKind& heuristic) const override;
  [[nodiscard]] const HeuristicKind* strongest_heuristic() const override;
  [[nodiscard]] std::optional<std::string> refusal() const override;
  [[nodiscard]] bool can_approximate() const override;
  [[nodiscard]] std::unique_ptr<Approximator> approximator(BestSoFar& best,
                                                           Context& context) const override;
  [[nodiscard]] Cost lower_bound() const override;
  [[nodiscard]] bool can_undo_moves() const override { return true; }
  [[nodiscard]] std::uint64_t footprint() const override;
  [[nodiscard]] std::string family() const override;

  /// This board asks the same question, and under an open goal it has fewer states.
  [[nodiscard]] const Board& searched() const { return simplified_ ? *simplified_ : board_; }

 private:
  [[nodiscard]] Plan::Approximation approximation_for(const Request& request,
                                                      bool is_quick_try) const;

  const Board& board_;
  std::optional<Board> simplified_;
  bool is_undecided_;
};

/// It gives the decimal logarithm of the number of ways to arrange the tiles.
double arrangement_digits(const Board& board);

/// It gives the best lower bound that needs no tables.
Cost first_bound(const Board& board);

}  // namespace puzzlesolve::lloyd
