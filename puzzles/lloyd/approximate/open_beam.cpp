// Short solutions where most of the goal is free. The guided beam would put every tile in some
// place; this one minds only those that are named.
#include "puzzles/lloyd/approximate/steps.hpp"
#include "puzzles/lloyd/heuristics/tile_distance.hpp"
#include "puzzles/lloyd/space/general_space.hpp"
#include "puzzles/lloyd/space/open_goal.hpp"
#include "puzzlesolve/beam.hpp"

namespace puzzlesolve::lloyd {

bool is_mostly_open(const Board& board) {
  return 2 * std::count(board.open.begin(), board.open.end(), true) >= board.shape.cells();
}

std::optional<std::vector<MoveCode>> open_beam(const Board& board, std::size_t width,
                                               NodeAllowance& allowance) {
  Board plain{board.shape, board.start, board.goal};
  plain.open = board.open;
  plain = with_unnamed_alike(std::move(plain));
  const GeneralSpace space(plain);
  const TileDistance manhattan(plain, &heuristics::manhattan);
  const Shape shape = board.shape;
  // A tile takes about four moves a step, once the blank has come to the nearest that must move.
  const auto score = [&](const GeneralSpace::State& state) {
    Cost sum = 0;
    int nearest = shape.width + shape.height;
    for (int cell = 0; cell < shape.cells(); ++cell) {
      const Cost steps = manhattan.of(state.at(cell), cell);
      sum += steps;
      if (steps > 0) nearest = std::min(nearest, shape.distance(cell, state.data.back()));
    }
    return sum == 0 ? 0 : 4 * sum + nearest;
  };
  detail::Search<GeneralSpace> search(space, allowance.budget);
  search.limit_nodes(allowance.nodes_left());
  const GeneralSpace::State start = GeneralSpace::state_of(plain.start);
  const std::size_t patience = 30 + 2 * static_cast<std::size_t>(shape.width + shape.height);
  Result<MoveCode> found =
      search.run(start, [&] { return detail::Beam(search, score, width, patience).find(start); });
  allowance.add(found);
  return found.solved() ? std::optional(std::move(found.moves)) : std::nullopt;
}

}  // namespace puzzlesolve::lloyd
