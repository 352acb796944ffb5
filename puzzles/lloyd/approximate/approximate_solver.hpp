// Short solutions for boards that are too hard to prove. The default effort is counted in nodes, so
// the result is the same on every run and with any number of threads.
#pragma once

#include <optional>
#include <vector>

#include "model/context.hpp"
#include "model/engine.hpp"
#include "puzzles/lloyd/approximate/node_allowance.hpp"
#include "puzzles/lloyd/approximate/relabelling.hpp"
#include "support/random.hpp"

namespace puzzlesolve::lloyd {

/// For a solvable board with at least two rows and columns, larger than 2x2.
class ApproximateSolver : public Approximator {
 public:
  ApproximateSolver(const Board& board, Context& context);

  void find_any() override;
  void adopt(const std::vector<MoveCode>& moves) override;
  void count_against_limit(std::uint64_t nodes) override {
    allowance_.node_limit -= std::min(nodes, allowance_.nodes_left());
  }
  void shorten(std::optional<std::size_t> width, Cost lower_bound) override;
  void improve(Cost lower_bound) override;
  void try_for(Cost length) override;
  [[nodiscard]] Cost length() const override { return std::ssize(best_); }
  [[nodiscard]] Cost cost() const override { return best_cost_; }
  [[nodiscard]] Solution result() const override;

 private:
  void finish_exactly(Workspace& work, NodeAllowance& allowance) const;
  void try_beams(std::size_t width, Cost longest);
  void try_windows(std::size_t length, std::size_t width);
  void offer(Route route, bool by_beam);
  /// Returns whether they are the best so far.
  bool offer_moves(std::vector<MoveCode> moves);
  void try_width(std::size_t width);

  const Board& board_;
  Board alike_;  ///< if the goal is open
  Context& context_;
  std::optional<Relabelling> relabelling_;
  NodeAllowance allowance_;
  std::optional<Workspace> prepared_;  ///< ready for the beam
  std::vector<MoveCode> best_;
  Cost best_cost_ = std::numeric_limits<Cost>::max();
  std::optional<Route> best_route_;  ///< the same, on the relabelled board
  bool best_by_beam_ = false;
  bool is_adopted_ = false;
  std::size_t widest_ = 0;  ///< of the beams so far
  double seconds_of_widest_ = 0;
  Random random_{1};
};

}  // namespace puzzlesolve::lloyd
