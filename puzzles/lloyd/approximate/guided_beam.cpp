#include "puzzles/lloyd/approximate/guided_beam.hpp"

#include "puzzles/lloyd/approximate/solving_order.hpp"
#include "puzzlesolve/beam.hpp"
#include "support/random.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// The score has two parts. The tiles' squared distances favour moves that help far-off tiles, and
/// move many tiles at once. On their own they leave stragglers all over the board, so a second part
/// pulls the blank to the next tile in the solving order, pulls that tile home, and rewards each
/// tile that is finished in order.
struct Guidance {
  /// A step in the solving order.
  struct Turn {
    int home;
    int reward;        ///< for all the turns before it
    bool awaits_next;  ///< a line's last two tiles go in together, so the first earns nothing
  };

  Guidance(Shape shape, int blank_home) : cells(shape.cells()), turn_of(cells) {
    // Measured: larger boards need a stronger pull, as the stragglers lie further apart.
    constexpr int unit = 4;
    pull = cells <= 25 ? unit / 2 : cells <= 56 ? unit : 2 * unit;
    for (int home = 0; home < cells; ++home) {
      for (int cell = 0; cell < cells; ++cell) {
        const int rows = std::abs(shape.row(cell) - shape.row(home));
        const int columns = std::abs(shape.column(cell) - shape.column(home));
        squares.push_back(home == blank_home ? 0 : unit * (rows * rows + columns * columns));
        pulls.push_back(pull * (rows + columns));
      }
    }
    int reward = 0;
    for (Rectangle area{0, 0, shape}; area.shape.cells() > 1;) {
      const Line line = Line::next_of(shape, area, blank_home);
      const int step = shape.step(line.along);
      const int length = line.frame.width;
      // Each line begins at the end where the last one finished.
      const int far_end = line.corner + (length - 1) * step;
      const bool reversed = turns.empty() || shape.distance(turns.back().home, far_end) <
                                                 shape.distance(turns.back().home, line.corner);
      for (int index = 0; index < length; ++index) {
        turns.push_back({reversed ? far_end - index * step : line.corner + index * step, reward,
                         index + 2 == length});
        if (!turns.back().awaits_next) reward += 4 * pull;
      }
      line.remove_from(area);
    }
    turns.push_back({blank_home, reward, false});
    for (int turn = 0; turn < cells; ++turn) turn_of[turns[turn].home] = turn;
  }

  int cells;
  int pull;
  std::vector<int> squares;  ///< by home and cell
  std::vector<int> pulls;    ///< by two cells
  std::vector<Turn> turns;
  std::vector<int> turn_of;  ///< by home
};

/// The space and its score in one. A state is a plain array, and names each tile by its goal cell.
template <class Home, std::size_t Size>
class GuidedSpace {
 public:
  using Move = Direction;
  struct State {
    std::array<Home, Size> homes;
    Home blank_cell;
    Home turn;       ///< the first in the solving order whose tile is not home
    Home turn_cell;  ///< where that tile is
    std::uint32_t hash;
    friend bool operator==(const State&, const State&) = default;
  };

  GuidedSpace(Shape shape, int blank_home) : cells_(shape.cells()), guidance_(shape, blank_home) {
    Random random(1);
    for (int cell = 0; cell < cells_; ++cell) {
      keys_[cell] = static_cast<std::uint32_t>(random.next());
      for (const Direction direction : directions) {
        steps_[direction] = shape.step(direction);
        if (shape.has_neighbour(cell, direction)) moves_[cell][move_counts_[cell]++] = direction;
      }
    }
  }

  [[nodiscard]] State start_of(const Board& board) const {
    const std::vector<int> home_of = cells_by_tile(board.goal);
    State state{};
    for (int cell = 0; cell < cells_; ++cell)
      state.homes[cell] = static_cast<Home>(home_of[board.start[cell]]);
    state.blank_cell = static_cast<Home>(find_blank(board.start));
    find_turn(state);
    return state;
  }

  [[nodiscard]] std::span<const Move> moves(const State& state) const {
    return {moves_[state.blank_cell].data(), move_counts_[state.blank_cell]};
  }
  void advance(State& state, Move move) const {
    const Home to = state.blank_cell;
    const auto from = static_cast<Home>(to + steps_[move]);
    const Home home = state.homes[from];
    std::swap(state.homes[to], state.homes[from]);
    state.blank_cell = from;
    state.hash += (keys_[home] | 1) * (keys_[to] - keys_[from]);
    if (guidance_.turn_of[home] <= state.turn) {
      state.turn = static_cast<Home>(guidance_.turn_of[home]);
      state.turn_cell = to;
      if (to == home) find_turn(state);
    }
  }
  [[nodiscard]] State apply(State state, Move move) const {
    advance(state, move);
    return state;
  }
  [[nodiscard]] static Move inverse(const State& /*state*/, Move move) { return opposite(move); }
  [[nodiscard]] bool is_goal(const State& state) const { return state.turn + 1 == cells_; }
  [[nodiscard]] static std::uint64_t fingerprint(const State& state) {
    return detail::scramble(std::uint64_t{state.hash} << 16 | state.blank_cell);
  }

  Cost operator()(const State& state) const {
    Cost sum = order_score(state);
    for (int cell = 0; cell < cells_; ++cell)
      sum += guidance_.squares[state.homes[cell] * cells_ + cell];
    return sum;
  }
  [[nodiscard]] Cost after(const State& state, Move move, Cost before) const {
    const int to = state.blank_cell;
    const int from = to + steps_[move];
    const int home = state.homes[from];
    const Cost moved =
        before + guidance_.squares[home * cells_ + to] - guidance_.squares[home * cells_ + from];
    const int turn = guidance_.turn_of[home];
    if (turn > state.turn + int{guidance_.turns[state.turn].awaits_next}) [[likely]] {
      return moved + pull(state.turn_cell, from) - pull(state.turn_cell, to);
    }
    return moved + order_score(apply(state, move)) - order_score(state);
  }

 private:
  [[nodiscard]] int pull(int from, int to) const { return guidance_.pulls[from * cells_ + to]; }

  [[nodiscard]] static Home cell_of_tile(const State& state, int home) {
    if constexpr (sizeof(Home) == 1) {
      return static_cast<Home>(
          static_cast<const Home*>(std::memchr(state.homes.data(), home, Size)) -
          state.homes.data());
    } else {
      return static_cast<Home>(std::find(state.homes.begin(), state.homes.end(), home) -
                               state.homes.begin());
    }
  }

  void find_turn(State& state) const {
    const auto home = [&] { return guidance_.turns[state.turn].home; };
    while (!is_goal(state) && state.homes[home()] == home()) ++state.turn;
    state.turn_cell = cell_of_tile(state, home());
  }

  [[nodiscard]] Cost order_score(const State& state) const {
    const Guidance::Turn& turn = guidance_.turns[state.turn];
    Cost score =
        pull(state.turn_cell, state.blank_cell) + pull(state.turn_cell, turn.home) - turn.reward;
    if (turn.awaits_next) {
      const int next_home = guidance_.turns[state.turn + 1].home;
      score += pull(cell_of_tile(state, next_home), next_home);
    }
    return score;
  }

  int cells_;
  Guidance guidance_;
  std::array<std::uint32_t, Size> keys_{};
  std::array<int, 4> steps_{};
  std::array<std::array<Move, 4>, Size> moves_{};
  std::array<std::uint8_t, Size> move_counts_{};
};

template <class Home, std::size_t Size>
Result<Direction> run_beam(const Board& board, std::size_t width, std::uint64_t node_limit,
                           Budget& budget) {
  using Space = GuidedSpace<Home, Size>;
  const Space space(board.shape, find_blank(board.goal));
  const auto start = space.start_of(board);
  detail::Search<Space> search(space, budget);
  search.limit_nodes(node_limit);
  const std::size_t patience = 30 + 2 * std::min(board.shape.width + board.shape.height, 50);
  detail::Beam<Space, Space, detail::RecentMemory<Space>> beam(search, space, width, patience);
  Result<Direction> result = search.run(start, [&] { return beam.find(start); });
  if (result.stop == Stop::dead_end) result.moves = beam.moves_to_best();
  return result;
}

}  // namespace

Result<Direction> guided_beam(const Board& board, std::size_t width, std::uint64_t node_limit,
                              Budget& budget) {
  const int cells = board.shape.cells();
  auto* const run = cells <= 25    ? run_beam<std::uint8_t, 25>
                    : cells <= 57  ? run_beam<std::uint8_t, 57>
                    : cells <= 121 ? run_beam<std::uint8_t, 121>
                    : cells <= 256 ? run_beam<std::uint8_t, 256>
                                   : run_beam<std::uint16_t, max_beam_cells>;
  return run(board, width, node_limit, budget);
}

}  // namespace puzzlesolve::lloyd
