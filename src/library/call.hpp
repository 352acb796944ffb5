// A Query: its grids go to the puzzle as they are, and its options through the command's flags.
#pragma once

#include "library/grid_maker.hpp"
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
  /// From now on, the states that go to the caller are this puzzle's.
  void turn_to(const Puzzle& puzzle) { grids_.emplace(puzzle.playback()->scene()); }
  const Grid& as_grid(const SceneValues& state) { return grids_->grid_of(state); }
  /// It gives the next job of `open_many`, and turns to its puzzle.
  std::optional<Job> next_job();

 private:
  void open_source();
  void add_heuristic(const std::string& name, const std::function<double(const Grid&)>& function);

  const Query& query_;
  unsigned action_;
  SolverCore& solver_;
  const Budget reading_{Options()};
  std::optional<GridMaker> grids_;
};

}  // namespace puzzlesolve
