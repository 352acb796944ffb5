// A Query: its grids go to the puzzle as they are, and its options through the command's flags.
#pragma once

#include "puzzlesolve/solver.hpp"
#include "solver/request_draft.hpp"

namespace puzzlesolve {

class Call : public RequestDraft {
 public:
  /// It throws InputError, here and below.
  Call(const Query& query, unsigned action, SolverCore& solver);
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  /// It gives the puzzle, with its known solution put into the request. If a limit strikes first, a
  /// solve gets a job that says so, and the others throw OutOfReach.
  Job open();
  /// It opens a job for each board. They must outlive it.
  void open_many(const std::vector<std::variant<std::string, Grid>>& boards);
  [[nodiscard]] bool has_own_space() const { return query_.space != nullptr; }
  /// It gives a state of the open puzzle in the caller's numbers.
  [[nodiscard]] Grid as_grid(const SceneValues& state) const;

 private:
  void open_source();
  void learn_numbers(const Scene& scene);

  const Query& query_;
  unsigned action_;
  SolverCore& solver_;
  const Budget reading_{Options()};
  CallersHeuristic callers_heuristic_;
  int width_ = 0;
  std::vector<int> numbers_;  ///< by tile, if its tiles are numbers
};

}  // namespace puzzlesolve
