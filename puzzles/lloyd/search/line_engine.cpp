#include <numeric>

#include "model/algorithms.hpp"
#include "puzzles/lloyd/search/engines.hpp"
#include "puzzles/lloyd/space/general_space.hpp"
#include "puzzlesolve/detail/search.hpp"

namespace puzzlesolve::lloyd {
namespace {

struct Trip {
  int from;
  int to;
};

std::vector<Trip> trips_of(const Board& board) {
  std::vector<Trip> trips;
  for (int from = 0, to = 0; from < board.shape.cells(); ++from) {
    if (board.start[from] == blank) continue;
    while (board.goal[to] == blank) ++to;
    trips.push_back({from, to++});
  }
  return trips;
}

class LineEngine : public Engine {
 public:
  explicit LineEngine(const Board& board) : board_(board) {}

  Solution solve(Context& context) override {
    const GeneralSpace space(board_);
    detail::Search<GeneralSpace> search(space, context.budget);
    Solution solution;
    solution.adopt(search.run(GeneralSpace::state_of(board_.start),
                              [&] { return std::optional(make_trips(search)); }));
    solution.algorithm = "greedy";
    solution.heuristic = "manhattan";
    solution.method = {&algorithms::descent};
    return solution;
  }

  [[nodiscard]] std::vector<Cost> estimates(const std::vector<MoveCode>& moves,
                                            const Budget& /*budget*/) const override {
    std::vector<Cost> costs(moves.size() + 1);
    std::iota(costs.rbegin(), costs.rend(), 0);
    return costs;
  }

 private:
  /// Of the tiles that go one way, the foremost goes first.
  std::vector<MoveCode> make_trips(detail::Search<GeneralSpace>& search) const {
    const auto length = static_cast<std::size_t>(line_distance(board_));
    search.prove_at_least(static_cast<Cost>(length));
    const MemoryReservation reservation(search.budget.memory(), length * sizeof(MoveCode));
    std::vector<MoveCode> moves;
    moves.reserve(length);
    std::vector<Trip> trips = trips_of(board_);
    const Direction onwards = board_.shape.height == 1 ? right : down;
    for (const int step : {-1, 1}) {
      for (auto [cell, to] : trips) {
        if ((to - cell) * step <= 0) continue;
        search.count_in_bulk(static_cast<std::uint64_t>(std::abs(to - cell)));
        for (; cell != to; cell += step)
          moves.push_back(move_code(cell + step, step < 0 ? onwards : opposite(onwards)));
      }
      std::reverse(trips.begin(), trips.end());
    }
    return moves;
  }

  const Board& board_;
};

}  // namespace

Cost line_distance(const Board& board) {
  Cost sum = 0;
  for (const Trip& trip : trips_of(board)) sum += std::abs(trip.to - trip.from);
  return sum;
}

std::unique_ptr<Engine> line_engine(const Board& board) {
  return std::make_unique<LineEngine>(board);
}

}  // namespace puzzlesolve::lloyd
