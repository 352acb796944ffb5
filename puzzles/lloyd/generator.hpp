// Makes random boards for a goal.
#pragma once

#include <optional>
#include <vector>

#include "model/generator.hpp"
#include "puzzles/lloyd/lloyd.hpp"
#include "support/random.hpp"

namespace puzzlesolve::lloyd {

class BoardGenerator : public Generator {
 public:
  /// Only the board's goal and labels matter.
  BoardGenerator(Board board, std::uint64_t seed) : board_(std::move(board)), random_(seed) {}

  Board uniform(bool solvable);
  std::unique_ptr<Puzzle> draw_any(bool solvable, Context& /*context*/) override {
    return make_puzzle(uniform(solvable));
  }
  std::unique_ptr<Puzzle> draw_at(Cost distance, const Prover& prove, Context& context) override;
  std::vector<MoveCode> scramble_of(const Puzzle& puzzle, const Prover& solve,
                                    Context& context) override;

 private:
  void list_layer(Cost distance, Context& context);
  std::optional<Cells> climb_to(Cost distance, const Prover& prove, Context& context);

  Board board_;
  Random random_;
  std::vector<Cells> layer_;  ///< the boards at one distance
  Cost layer_distance_ = 0;
};

}  // namespace puzzlesolve::lloyd
