// Solves a board line by line from the outside in. This cannot fail on a solvable board: each tile
// is placed by a complete search in a space where a way is known to exist.
#include "puzzles/lloyd/approximate/solving_order.hpp"
#include "puzzles/lloyd/approximate/steps.hpp"
#include "puzzlesolve/astar.hpp"
#include "puzzlesolve/move_list.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// This is a place in a frame where the line being filled is y = 0, and is filled towards higher x.
struct Spot {
  std::int16_t x = 0;
  std::int16_t y = 0;
  friend bool operator==(const Spot&, const Spot&) = default;
};

/// This is the blank and the tile that it carries. The other tiles are all alike, and those already
/// placed are walls. A line's last tile can only get in if the one before it steps aside, so that
/// one is then followed too.
class Carry {
 public:
  using Move = Direction;
  struct State {
    Spot blank;
    Spot tile;
    Spot previous;
    friend bool operator==(const State&, const State&) = default;
  };

  Carry(Shape frame, int target)
      : frame_(frame),
        target_{static_cast<std::int16_t>(target), 0},
        previous_{static_cast<std::int16_t>(target - 1), 0},
        walls_(target + 1 == frame.width ? target - 1 : target) {}

  [[nodiscard]] State start(Spot blank, Spot tile) const { return {blank, tile, previous_}; }

  [[nodiscard]] MoveList<Move, 4> moves(const State& state) const {
    MoveList<Move, 4> list;
    for (const Direction direction : directions) {
      const auto [x, y] = beside(state.blank, direction);
      if (x >= (y == 0 ? walls_ : 0) && y >= 0 && x < frame_.width && y < frame_.height) {
        list.push_back(direction);
      }
    }
    return list;
  }
  [[nodiscard]] static State apply(State state, Move move) {
    const Spot from = std::exchange(state.blank, beside(state.blank, move));
    if (state.tile == state.blank) state.tile = from;
    if (state.previous == state.blank) state.previous = from;
    return state;
  }
  [[nodiscard]] static Move inverse(const State& /*state*/, Move move) { return opposite(move); }
  [[nodiscard]] bool is_goal(const State& state) const {
    return state.tile == target_ && state.previous == previous_;
  }

  /// It gives the moves that the tile would need on an open board: three for each turn, and five
  /// for each step straight on, after the blank has come round to its front.
  Cost operator()(const State& state) const {
    if (state.tile == target_) return gap(state.previous, previous_);
    Cost best = INT32_MAX;
    for (const Direction direction : directions) {
      const Spot next = beside(state.tile, direction);
      if (gap(next, target_) > gap(state.tile, target_)) continue;
      const Cost across = std::abs(next.x - target_.x);
      const Cost along = is_vertical(direction) ? next.y : across;
      const Cost sideways = is_vertical(direction) ? across : next.y;
      const Cost straight = std::max<Cost>(along - sideways, sideways - along - 1);
      best = std::min(best, approach(state, next) + 1 + 3 * (along + sideways) +
                                2 * std::max<Cost>(straight, 0));
    }
    return best + gap(state.previous, previous_);
  }

 private:
  static Spot beside(Spot spot, Direction direction) {
    std::int16_t& coordinate = is_vertical(direction) ? spot.y : spot.x;
    coordinate = static_cast<std::int16_t>(coordinate + (direction < right ? -1 : 1));
    return spot;
  }
  static Cost gap(Spot one, Spot other) {
    return std::abs(one.x - other.x) + std::abs(one.y - other.y);
  }
  static Cost approach(const State& state, Spot front) {
    const bool in_line = state.blank.x == front.x || state.blank.y == front.y;
    const bool behind = gap(state.blank, state.tile) < gap(state.blank, front);
    return gap(state.blank, front) + (in_line && behind ? 2 : 0);
  }

  Shape frame_;
  Spot target_;
  Spot previous_;
  int walls_;
};

class LineFiller {
 public:
  LineFiller(Workspace& work, NodeAllowance& allowance)
      : work_(work),
        allowance_(allowance),
        line_(Line::next_of(work.shape, work.unsolved, work.blank_home)) {}

  void fill() {
    for (int x = 0; x < line_.frame.width; ++x) place(x);
    line_.remove_from(work_.unsolved);
  }

 private:
  [[nodiscard]] Spot spot_of(int cell) const {
    const Shape shape = work_.shape;
    const auto rows =
        static_cast<std::int16_t>(std::abs(shape.row(cell) - shape.row(line_.corner)));
    const auto columns =
        static_cast<std::int16_t>(std::abs(shape.column(cell) - shape.column(line_.corner)));
    return is_vertical(line_.inward) ? Spot{columns, rows} : Spot{rows, columns};
  }

  void place(int x) {
    const int home = line_.corner + x * work_.shape.step(line_.along);
    if (work_.cells[home] == home) return;
    const Carry carry(line_.frame, x);
    const Carry::State start = carry.start(spot_of(work_.blank_cell()), spot_of(work_.cells[home]));
    detail::Search<Carry> search(carry, allowance_.budget);
    search.limit_nodes(allowance_.nodes_left());
    const Result<Direction> found = search.run(
        start, [&] { return detail::run_astar(search, start, carry, detail::Weighting(weight)); });
    allowance_.add(found);
    if (!found.solved()) throw std::logic_error("a tile cannot be carried home");
    const std::array on_board = {opposite(line_.inward), opposite(line_.along), line_.along,
                                 line_.inward};
    for (const Direction move : found.moves) work_.play(on_board[move]);
    allowance_.check(work_.route.size());
  }

  /// The estimate is nearly exact, and a little weight keeps A* from trying every equal way.
  static constexpr double weight = 1.2;

  Workspace& work_;
  NodeAllowance& allowance_;
  Line line_;
};

}  // namespace

void peel_line(Workspace& work, NodeAllowance& allowance) { LineFiller(work, allowance).fill(); }

void peel_down_to(int cells, Workspace& work, NodeAllowance& allowance) {
  while (work.unsolved.shape.cells() > cells) peel_line(work, allowance);
}

}  // namespace puzzlesolve::lloyd
