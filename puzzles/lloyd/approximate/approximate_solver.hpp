// Short solutions for boards that are too hard to prove. A large board drifts, and is then peeled
// line by line until beam search can take the rest. The default effort is counted in nodes, so the
// result is the same on every run and with any number of threads.
#pragma once

#include "model/engine.hpp"
#include "puzzles/lloyd/approximate/effort.hpp"
#include "puzzles/lloyd/approximate/relabelling.hpp"

namespace puzzlesolve::lloyd {

/// For a solvable board with at least two rows and columns, larger than 2x2.
class ApproximateSolver : public Approximator {
 public:
  ApproximateSolver(const Board& board, Context& context);

  std::size_t find_any() override;
  void shorten(const Request& request, Solution& solution) override;
  [[nodiscard]] Statistics counts() const override { return effort_.counts; }

 private:
  [[nodiscard]] Workspace prepare(int horizon);
  void finish_exactly(Workspace& work, Effort& effort) const;
  [[nodiscard]] Route beam_route(const Board& board, bool backwards, std::size_t width,
                                 Effort& effort) const;
  void try_beams(std::size_t width);
  void improve(std::size_t width, double seconds_each);
  void offer(const Route& route, bool by_beam);

  const Board& board_;
  Context& context_;
  std::optional<Relabelling> relabelling_;
  Effort effort_;
  std::optional<Workspace> prepared_;  ///< ready for the beam
  std::optional<std::vector<MoveCode>> best_;
  bool best_by_beam_ = false;
};

}  // namespace puzzlesolve::lloyd
