// What becomes of someone's moves: a verdict, and on request a review.
#pragma once

#include "model/moves/written_moves.hpp"
#include "solver/solver_core.hpp"
#include "support/errors.hpp"

namespace puzzlesolve {

/// This is a state along the moves, and the move that was made there.
struct ReviewedState {
  Cost lower_bound = 0;  ///< of the optimum that remains
  std::optional<Cost> upper_bound = std::nullopt;
  bool is_dead_end = false;
  std::string best_move = {};    ///< if a proof has found one
  std::string played_move = {};  ///< none in the last state
  std::string best_in_words = {};
  std::string played_in_words = {};
  Cost move_cost = 0;
  std::optional<Cost> lost = std::nullopt;  ///< by that move, if both optima are known
  bool loses_ground = false;                ///< also by leading into a dead end

  [[nodiscard]] std::optional<Cost> remaining() const {
    return upper_bound == lower_bound ? upper_bound : std::nullopt;
  }
};

using Review = std::vector<ReviewedState>;

struct Marking {
  std::string verdict;
  int code = exit_code::bad_input;
  std::optional<Replay> replay = std::nullopt;
  std::optional<Cost> optimum = std::nullopt;
  /// It counts from 1, and is the illegal move or, in a review, any earlier one that lost ground.
  std::optional<std::uint64_t> first_bad_move = std::nullopt;
  Review review = {};
};

/// It marks any number of answers to one puzzle, which it solves once at most.
class Marker {
 public:
  struct Wanted {
    bool optimum = false;  ///< `must_prove` asks for it too
    bool review = false;
  };

  /// All three must outlive it.
  Marker(SolverCore& solver, const Puzzle& puzzle, const Request& request, Wanted wanted)
      : solver_(solver), puzzle_(puzzle), request_(request), wanted_(wanted) {}

  /// It throws InputError, and at a limit on the replay.
  Marking mark(Input moves, Notation notation, Budget& budget);

 private:
  void hold_to_optimum(Marking& marking, Budget& budget);

  SolverCore& solver_;
  const Puzzle& puzzle_;
  const Request& request_;
  Wanted wanted_;
  std::optional<Solution> best_;
};

/// It gives the start, and the state after each move. It throws InputError, and when it is
/// cancelled.
Review review_moves(SolverCore& solver, const Puzzle& puzzle, const std::vector<MoveCode>& moves,
                    Notation notation, const Request& request, Budget& budget);

}  // namespace puzzlesolve
