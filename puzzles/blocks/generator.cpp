// Makes puzzles for level designers.
#include "input/piece_lists.hpp"
#include "puzzles/blocks/blocks.hpp"
#include "puzzles/blocks/search/engines.hpp"
#include "support/errors.hpp"
#include "support/random.hpp"
#include "support/words.hpp"

namespace puzzlesolve::blocks {
namespace {

constexpr Cost farthest = std::numeric_limits<Cost>::max();

class PositionGenerator : public Generator {
 public:
  PositionGenerator(Tray tray, std::uint64_t seed) : tray_(std::move(tray)), random_(seed) {}

  std::unique_ptr<Puzzle> draw_any(bool solvable, Context& context) override {
    if (!solvable)
      throw InputError(
          "the positions of one layout can all reach the goal, or none can, so --unsolvable does "
          "not apply");
    return draw_at(farthest, nullptr, context);
  }

  std::unique_ptr<Puzzle> draw_at(Cost distance, const Prover& /*prove*/,
                                  Context& context) override {
    if (distance != asked_) found_ = positions_at(distance, tray_, Places(tray_), context.budget);
    asked_ = distance;
    if (found_.samples.empty())
      throw InputError("no position that this layout can reach meets its goal");
    if (distance != farthest && found_.distance < distance)
      throw InputError(
          format_text("no position of this layout is {} moves from the goal; the most is {}",
                      distance, found_.distance));
    return make_puzzle(tray_.at_position(found_.samples[random_.below(found_.samples.size())]));
  }

 private:
  Tray tray_;
  Random random_;
  Cost asked_ = -1;
  Positions found_;
};

class CarGenerator : public Generator {
 public:
  CarGenerator(Tray empty, std::uint64_t seed) : empty_(std::move(empty)), random_(seed) {}

  std::unique_ptr<Puzzle> draw_any(bool solvable, Context& context) override {
    for (;;) {
      const Tray tray = random_jam();
      const std::optional<Positions> hardest = hardest_of(tray, farthest, context.budget);
      if (hardest && hardest->samples.empty() != solvable) return named_puzzle(tray);
    }
  }

  /// It climbs from jam to jam by a car or two, towards those whose hardest position is harder.
  std::unique_ptr<Puzzle> draw_at(Cost distance, const Prover& /*prove*/,
                                  Context& context) override {
    constexpr int patience = 1500;
    constexpr int climbs_per_step_down = 20;
    for (;;) {
      Tray tray = random_jam();
      Cost reached = -1;
      for (int idle = 0; idle < (reached < 0 ? 1 : patience); ++idle) {
        const Tray changed = with_other_cars(tray);
        const std::optional<Positions> found = hardest_of(changed, distance, context.budget);
        // It may step down a little, to get off a foothill.
        if (!found || found->samples.empty() ||
            found->distance < reached - (random_.below(climbs_per_step_down) == 0 ? 2 : 0))
          continue;
        tray = changed.at_position(found->samples[random_.below(found->samples.size())]);
        if (found->distance == distance) return named_puzzle(tray);
        if (found->distance > reached + 2) idle = 0;
        reached = found->distance;
      }
    }
  }

 private:
  /// It gives nothing for a jam so loose that its positions are too many, and too easy.
  std::optional<Positions> hardest_of(const Tray& tray, Cost most, Budget& budget) const {
    budget.check();
    constexpr std::uint64_t most_nodes_per_cell = 4000;
    std::optional<Positions> found;
    const Stop stop = until_stopped([&] {
      budget.within({.nodes = most_nodes_per_cell * tray.cells()},
                    [&] { found = positions_at(most, tray, Places(tray), budget); });
    });
    if (stop != Stop::none && (stop != Stop::nodes || budget.limits().nodes < unlimited))
      throw Stopped{stop};
    return found;
  }

  Tray random_jam() {
    Tray tray = empty_;
    const int row = (tray.height() - 1) / 2 * tray.width;
    const int rear = row + static_cast<int>(random_.below(tray.width - 2));
    tray.pieces = {
        {"", {rear, rear + 1}, Freedom::across, 0, {row + tray.width - 2, row + tray.width - 1}}};
    constexpr int cars_in_ten_cells = 3;
    for (int cars = tray.cells() * cars_in_ten_cells / 10; cars > 0; --cars) add_car(tray);
    return tray;
  }

  Tray with_other_cars(Tray tray) {
    for (auto removed = random_.below(3); removed > 0 && tray.pieces.size() > 1; --removed)
      tray.pieces.erase(tray.pieces.begin() + 1 +
                        static_cast<int>(random_.below(tray.pieces.size() - 1)));
    for (auto added = random_.below(4); added > 0; --added) add_car(tray);
    for (int kind = 0; Piece & piece : tray.pieces) piece.kind = kind++;
    return tray;
  }

  /// It adds a car if one of a few tries finds room. None lies in the red car's row.
  void add_car(Tray& tray) {
    const SceneValues cells = tray.start_values();
    constexpr int most_tries = 30;
    for (int tries = 0; tries < most_tries; ++tries) {
      const Direction heading = random_.below(2) == 0 ? right : down;
      const std::size_t length = random_.below(4) == 0 ? 3 : 2;
      Piece car{"",
                {static_cast<int>(random_.below(cells.size()))},
                heading == right ? Freedom::across : Freedom::upright,
                static_cast<int>(tray.pieces.size())};
      while (car.cells.size() < length && tray.has_neighbour(car.cells.back(), heading))
        car.cells.push_back(car.cells.back() + tray.step(heading));
      const bool is_in_lane =
          heading == right && car.cells[0] / tray.width == tray.pieces[0].cells[0] / tray.width;
      if (car.cells.size() < length || is_in_lane ||
          std::ranges::any_of(car.cells, [&](int cell) { return cells[cell] != 0; }))
        continue;
      tray.pieces.push_back(std::move(car));
      return;
    }
  }

  static std::unique_ptr<Puzzle> named_puzzle(Tray tray) {
    std::ranges::sort(tray.pieces.begin() + 1, tray.pieces.end(), {}, &Piece::cells);
    std::size_t named = 0;
    for (int kind = 0; Piece & piece : tray.pieces) {
      // A car R could be taken for the red one.
      do {
        piece.name = input::name_for(named++);
      } while (piece.name == "R" || piece.name == "r");
      piece.kind = kind++;
    }
    return make_puzzle(std::move(tray));
  }

  Tray empty_;
  Random random_;
};

}  // namespace

std::unique_ptr<Generator> car_generator(int width, int height, Metric metric, std::uint64_t seed) {
  if (std::min(width, height) < 4 || std::max(width, height) > 8)
    throw InputError("Rush Hour boards are generated with sides from 4 to 8");
  return std::make_unique<CarGenerator>(
      Tray{.width = width,
           .walls = std::vector<bool>(static_cast<std::size_t>(width) * height),
           .metric = metric},
      seed);
}

std::unique_ptr<Generator> position_generator(Tray tray, std::uint64_t seed) {
  return std::make_unique<PositionGenerator>(std::move(tray), seed);
}

}  // namespace puzzlesolve::blocks
