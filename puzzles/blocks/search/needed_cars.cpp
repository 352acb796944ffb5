// The engine for cars, which leaves out those that do not matter.
//
// It solves the tray with only the wanted cars in it. If that solution runs into other cars, it
// puts those back and solves again. Fewer cars never need more moves, so a solution that runs into
// none is a shortest one.
#include "puzzles/blocks/search/car_sweep.hpp"
#include "puzzles/blocks/search/engines.hpp"

namespace puzzlesolve::blocks {
namespace {

Car car_of(const Piece& piece, const Places& places) {
  const bool is_upright = piece.freedom == Freedom::upright;
  const auto place_of = [&](int cell) {
    return is_upright ? cell / places.width : cell % places.width;
  };
  const auto end_towards = [&](Direction direction) {
    const auto& next = places.kinds[piece.kind].next;
    int anchor = piece.cells[0];
    while (next[anchor][direction] != anchor) anchor = next[anchor][direction];
    return place_of(anchor);
  };
  return {.kind = piece.kind,
          .is_upright = is_upright,
          .line = is_upright ? piece.cells[0] % places.width : piece.cells[0] / places.width,
          .length = static_cast<int>(piece.cells.size()),
          .start = place_of(piece.cells[0]),
          .lowest = end_towards(is_upright ? up : left),
          .highest = end_towards(is_upright ? down : right)};
}

class CarEngine : public Engine {
 public:
  CarEngine(const Tray& tray, const Places& places) : places_(places), space_(places) {
    for (const Piece& piece : tray.pieces) {
      const bool is_wanted = std::ranges::count(places.demands, piece.kind, &Demand::kind) > 0;
      (is_wanted ? needed_ : others_).push_back(car_of(piece, places));
    }
  }

  Solution solve(Context& context) override {
    detail::Search<ListSpace> search(space_, context.budget);
    Solution solution;
    solution.adopt(search.run(space_.start(), [&] { return solve_with_more_and_more(search); }));
    solution.method = {&car_sweep};
    solution.algorithm = car_sweep.name;
    if (solution.status == Status::unsolvable)
      solution.reason = "no moves of the cars that can be in the way reach the goal";
    return solution;
  }

  [[nodiscard]] std::vector<Cost> estimates(const std::vector<MoveCode>& moves,
                                            const Budget& /*budget*/) const override {
    return std::vector<Cost>(moves.size() + 1);
  }

 private:
  detail::MaybeMoves<ListSpace> solve_with_more_and_more(detail::Search<ListSpace>& search) {
    // Beyond this, solving again and again costs more than leaving out a few cars could save.
    constexpr std::uint64_t most_nodes_for_few_cars = 500'000;
    for (;;) {
      if (search.result.statistics.generated > most_nodes_for_few_cars) {
        while (put_back_those_on(cells_within_reach())) {
        }
      }
      detail::MaybeMoves<ListSpace> moves = sweep_cars(needed_, places_, search);
      if (moves) search.prove_at_least(std::ssize(*moves));
      if (!moves || !put_back_those_on(cells_passed_by(*moves))) return moves;
    }
  }

  [[nodiscard]] std::vector<bool> cells_within_reach() const {
    std::vector<bool> cells(places_.cells);
    for (const Car& car : needed_) {
      for (int place = car.lowest; place < car.highest + car.length; ++place)
        cells[car.cell_at(place, places_.width)] = true;
    }
    return cells;
  }

  [[nodiscard]] std::vector<bool> cells_passed_by(const std::vector<MoveCode>& moves) const {
    std::vector<bool> cells(places_.cells);
    for (const MoveCode move : moves) {
      const std::vector<int>& offsets = places_.kinds[kind_of(move)].offsets;
      const int last = std::max(origin_of(move), target_of(move)) + offsets.back();
      for (int cell = std::min(origin_of(move), target_of(move)); cell <= last; cell += offsets[1])
        cells[cell] = true;
    }
    return cells;
  }

  /// It returns whether any other car stands on one of the cells.
  bool put_back_those_on(const std::vector<bool>& cells) {
    const auto is_in_the_way = [&](const Car& car) {
      for (int place = car.start; place < car.start + car.length; ++place) {
        if (cells[car.cell_at(place, places_.width)]) return true;
      }
      return false;
    };
    std::ranges::copy_if(others_, std::back_inserter(needed_), is_in_the_way);
    return std::erase_if(others_, is_in_the_way) > 0;
  }

  const Places& places_;
  ListSpace space_;
  std::vector<Car> needed_;
  std::vector<Car> others_;
};

}  // namespace

bool suits_car_sweep(const Tray& tray, const Places& places) {
  return tray.has_only_cars() && !places.demands.empty() && places.kept_empty.empty() &&
         std::max(tray.width, tray.height()) < longest_line_of_cars;
}

bool car_sweep_holds_all(const Tray& tray, const Places& places) {
  std::vector<Car> cars;
  cars.reserve(tray.pieces.size());
  for (const Piece& piece : tray.pieces) cars.push_back(car_of(piece, places));
  return fit_one_state(cars);
}

std::unique_ptr<Engine> car_engine(const Tray& tray, const Places& places) {
  return std::make_unique<CarEngine>(tray, places);
}

}  // namespace puzzlesolve::blocks
