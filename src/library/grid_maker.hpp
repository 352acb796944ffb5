// Turns a puzzle's states into the grids that a caller gets.
#pragma once

#include "model/scene.hpp"
#include "puzzlesolve/solver.hpp"

namespace puzzlesolve {

class GridMaker {
 public:
  /// It serves this scene's puzzle.
  explicit GridMaker(const Scene& scene);

  /// The grid lasts until the next call.
  const Grid& grid_of(const std::vector<std::uint32_t>& state);

 private:
  void learn_tiles(const Scene& scene);
  void learn_values(const Scene& scene);

  Grid grid_;
  std::vector<std::size_t> shown_;   ///< These are the places that a grid has, if it lacks any.
  std::vector<int> numbers_;         ///< They go by the scene's values, unless those are the same.
  std::vector<std::string> labels_;  ///< They go by the scene's values, unless those are numbers.
};

}  // namespace puzzlesolve
