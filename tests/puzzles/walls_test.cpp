// Boards with walls and boards that wrap, against exhaustive search.
#include <doctest/doctest.h>

#include "helpers/boards.hpp"
#include "helpers/dijkstra.hpp"
#include "puzzles/lloyd/generator.hpp"
#include "puzzles/lloyd/graph/construction.hpp"
#include "puzzles/lloyd/graph/reachability.hpp"
#include "puzzles/lloyd/space/open_goal.hpp"

namespace puzzlesolve::testing {
namespace {

/// In the order of the moves. A side of two cells has the same neighbour whether it wraps or not.
Edges<lloyd::Cells> slides_round_walls(const lloyd::Board& board, const lloyd::Cells& cells) {
  Edges<lloyd::Cells> edges;
  const auto [width, height] = board.shape;
  for (int hole = 0; hole < width * height; ++hole) {
    if (cells[hole] != 0) continue;
    for (const auto& [across, down] : {std::pair(0, -1), {-1, 0}, {1, 0}, {0, 1}}) {
      lloyd::Cells next = cells;
      for (int at = hole;;) {
        int x = at % width + across;
        int y = at / width + down;
        if (board.wraps && width > 2) x = (x + width) % width;
        if (board.wraps && height > 2) y = (y + height) % height;
        if (x < 0 || y < 0 || x >= width || y >= height) break;
        const lloyd::Tile tile = cells[y * width + x];
        if (tile == 0 || tile == board.wall) break;
        std::swap(next[at], next[y * width + x]);
        edges.emplace_back(next, board.costs.empty() ? 1 : board.costs[tile]);
        at = y * width + x;
        if (!board.multi_tile) break;
      }
    }
  }
  return edges;
}

std::map<lloyd::Cells, int> all_from_goal(const lloyd::Board& board) {
  return distances_from(board.goal, [&](const lloyd::Cells& cells) {
    std::vector<lloyd::Cells> boards;
    for (auto& edge : slides_round_walls(board, cells)) boards.push_back(std::move(edge.first));
    return boards;
  });
}

struct LayoutRecipe {
  lloyd::Shape shape;
  int floor;
  int blanks = 1;
  int kinds = lloyd::max_cells;
  bool wraps = false;
};

/// The floor grows from one cell, so it mostly hangs together.
lloyd::Board random_layout(const LayoutRecipe& recipe, Random& random) {
  const int cells = recipe.shape.cells();
  lloyd::Board board{recipe.shape, {}, lloyd::Cells(cells)};
  board.wraps = recipe.wraps;
  const lloyd::CellGraph graph(board);
  std::vector<int> floor = {static_cast<int>(random.below(cells))};
  std::vector<bool> is_floor(cells);
  is_floor[floor[0]] = true;
  while (std::ssize(floor) < recipe.floor) {
    const auto neighbours = graph.neighbours(floor[random.below(floor.size())]);
    const int cell = random.below(30) == 0 ? static_cast<int>(random.below(cells))
                                           : neighbours[random.below(neighbours.size())];
    if (!is_floor[cell]) floor.push_back(cell);
    is_floor[cell] = true;
  }
  random.shuffle(floor);

  const int kinds = std::min(recipe.kinds, recipe.floor - recipe.blanks);
  board.wall = static_cast<lloyd::Tile>(recipe.floor < cells ? kinds + 1 : 0);
  std::ranges::fill(board.goal, board.wall);
  for (int place = 0; place < recipe.floor; ++place) {
    board.goal[floor[place]] =
        static_cast<lloyd::Tile>(place < recipe.blanks ? 0 : (place - recipe.blanks) % kinds + 1);
  }
  board.labels = {"."};
  for (int tile = 1; tile <= kinds; ++tile) board.labels.push_back(std::to_string(tile));
  if (board.wall != 0) board.labels.emplace_back("=");
  board.start = board.goal;
  return board;
}

lloyd::Board small_layout(int most_floor, Random& random) {
  const auto pick = [&](int low, int high) {
    return low + static_cast<int>(random.below(high - low + 1));
  };
  const lloyd::Shape shape{pick(3, 5), pick(1, 4)};
  const int floor = std::min(pick(most_floor - 3, most_floor), shape.cells());
  const int blanks = std::min(pick(0, 1) == 0 ? 1 : pick(2, 5), floor - 1);
  const bool wraps = floor == shape.cells() || pick(0, 2) == 0;
  return random_layout({shape, floor, blanks, pick(0, 2) == 0 ? pick(2, 6) : 9, wraps}, random);
}

void shuffle_floor(lloyd::Board& board, Random& random) {
  for (int cell = 0; cell < board.shape.cells(); ++cell) {
    const auto other = static_cast<int>(random.below(cell + 1));
    if (!board.is_wall(cell) && !board.is_wall(other))
      std::swap(board.start[cell], board.start[other]);
  }
}

bool is_constructed(const lloyd::Board& board) {
  Budget budget({.limits = {.seconds = 30}});
  const auto playback = lloyd::make_puzzle(board)->playback();
  for (const MoveCode move :
       lloyd::construct_solution(lloyd::CellGraph(board), board.start, board.goal, budget)) {
    if (playback->play(move)) return false;
  }
  return playback->at_goal();
}

std::string text_of(const lloyd::Board& board) {
  return lloyd::one_line(board, board.start) + " to " + lloyd::one_line(board, board.goal) +
         (board.wraps ? " wrapped" : "");
}

}  // namespace

TEST_SUITE("walls") {
  TEST_CASE("verdicts, lengths and constructions agree with exhaustive search on small layouts") {
    Random random(50);
    std::array<int, 2> verdicts{};
    for (int layout = 0; layout < (sanitized ? 40 : 2500); ++layout) {
      lloyd::Board board = small_layout(layout % 20 == 0 && !sanitized ? 8 : 7, random);
      const auto truth = all_from_goal(board);
      for (int trial = 0; trial < 8; ++trial) {
        if (trial % 2 == 0) shuffle_floor(board, random);
        if (trial % 2 == 1) board.start = lloyd::random_reachable(board, random);
        INFO(text_of(board));
        const bool is_solvable = truth.contains(board.start);
        ++verdicts.at(is_solvable ? 1 : 0);
        REQUIRE((is_solvable || trial % 2 == 0));
        REQUIRE(lloyd::make_puzzle(board)->solvability().why_not().has_value() == !is_solvable);
        if (is_solvable) REQUIRE(is_constructed(board));
      }
      const Solution solution = solve_board(board, {});
      REQUIRE((solution.optimal && solution.length() == truth.at(board.start)));
    }
    CHECK(verdicts[0] > verdicts[1] / 10);
  }

  TEST_CASE("a few tiles in a larger maze pass each other exactly where they have room") {
    Random random(51);
    for (int layout = 0; layout < (sanitized ? 3 : 120); ++layout) {
      const int floor = 10 + layout % 3;
      lloyd::Board board = random_layout({{6, 5}, floor, 2 + layout % 3, 1}, random);
      // Two marked tiles among equal ones.
      board.wall = 4;
      std::ranges::replace(board.goal, 2, 4);
      *std::ranges::find(board.goal, 1) = 2;
      *std::ranges::find(board.goal, 1) = 3;
      board.labels = {".", "1", "2", "3", "="};
      board.start = board.goal;
      const auto truth = all_from_goal(board);
      for (int trial = 0; trial < 30; ++trial) {
        shuffle_floor(board, random);
        INFO(text_of(board));
        REQUIRE(lloyd::check_reachability(board).goal.empty() == !truth.contains(board.start));
        if (truth.contains(board.start)) REQUIRE(is_constructed(board));
      }
    }
  }

  TEST_CASE("of all layouts of seven cells, none is Wilson's exception" *
            doctest::skip(sanitized)) {
    // It has cycles of five cells, so a side of 3 or 5 must wrap. It would reach one order in six.
    Random random(52);
    int with_two_cycles = 0;
    for (const lloyd::Shape shape : {lloyd::Shape{3, 3}, {3, 4}, {3, 5}, {3, 6}, {5, 4}}) {
      std::vector<bool> is_wall(shape.cells(), true);
      std::fill_n(is_wall.begin(), 7, false);
      do {
        lloyd::Board board{.shape = shape, .start = {}, .goal = {}, .wall = 7, .wraps = true};
        for (lloyd::Tile tile = 0; const bool wall : is_wall)
          board.goal.push_back(wall ? 7 : tile++);
        const lloyd::CellGraph graph(board);
        std::array<int, 5> by_degree{};
        for (int cell = 0; cell < shape.cells(); ++cell)
          ++by_degree.at(graph.neighbours(cell).size());
        if (by_degree[2] != 5 || by_degree[3] != 2) continue;
        ++with_two_cycles;
        const auto truth = all_from_goal(board);
        REQUIRE(truth.size() != 7 * 120);
        board.start = board.goal;
        shuffle_floor(board, random);
        REQUIRE(lloyd::check_reachability(board).goal.empty() == !truth.contains(board.start));
      } while (std::next_permutation(is_wall.begin() + 1, is_wall.end()));
    }
    CHECK(with_two_cycles > 50);
  }

  TEST_CASE("every method, with open goals, costs and the multi-tile metric") {
    Random random(53);
    int solved = 0;
    for (int trial = 0; trial < (sanitized ? 20 : 400); ++trial) {
      lloyd::Board board = small_layout(7, random);
      shuffle_floor(board, random);
      board.multi_tile = trial % 4 == 1;
      while (trial % 4 == 2 && board.costs.size() < board.labels.size())
        board.costs.push_back(static_cast<Cost>(random.below(9)));
      for (int cell = 0; trial % 3 == 0 && cell < board.shape.cells(); ++cell)
        board.open.push_back(!board.is_wall(cell) && random.below(2) == 0);
      if (!board.open.empty()) lloyd::complete_goal(board);
      const Dijkstra<lloyd::Cells> truth(
          board.start, [&](const lloyd::Cells& cells) { return slides_round_walls(board, cells); },
          [&](const lloyd::Cells& cells) {
            lloyd::Board there = board;
            there.start = cells;
            return there.is_solved();
          });
      INFO(text_of(board), ", trial ", trial);
      const auto puzzle = lloyd::make_puzzle(board);
      REQUIRE(puzzle->solvability().why_not().has_value() == !truth.optimum);
      REQUIRE(lloyd::make_puzzle(lloyd::board_from_identity(puzzle->identity()))->identity() ==
              puzzle->identity());
      Budget budget{Options()};
      Context context{budget, shared_resources()};
      REQUIRE(truth.agrees_with(puzzle->explore(0, context)));
      if (!truth.optimum) continue;

      for (const Method& method :
           optimal_methods({&heuristics::hamming, &heuristics::manhattan, &heuristics::linear,
                            &heuristics::small_tables})) {
        if (puzzle->has_costs() && method.algorithm->counts_moves) continue;
        const Solution solution =
            solve_puzzle(*puzzle, {.method = method, .limits = {.nodes = 20'000}});
        REQUIRE((solution.solved() ? solution.optimal && solution.cost == truth.optimum
                                   : solution.lower_bound <= truth.optimum));
        solved += solution.solved() ? 1 : -1;
      }
      if (!puzzle->planner().can_approximate() || board.is_solved()) continue;
      const Solution quick = solve_puzzle(*puzzle, {.within_seconds = 0.001});
      REQUIRE((quick.solved() && quick.lower_bound <= truth.optimum));
    }
    CHECK(solved > (sanitized ? 50 : 3000));
  }

  TEST_CASE("any solvable board is constructed, however large, tight or full of blanks") {
    Random random(54);
    for (int trial = 0; trial < (sanitized ? 20 : 600); ++trial) {
      const lloyd::Shape shape{3 + trial % 9, 3 + trial % 7};
      const int floor =
          std::min(shape.cells() * (55 + trial % 5 * 10) / 100 + 2, shape.cells() - 1);
      const int blanks = trial % 2 == 0 ? 1 : 2 + static_cast<int>(random.below(4));
      lloyd::Board board =
          random_layout({shape, floor, blanks, trial % 11 < 3 ? floor - blanks - trial % 11 : 200,
                         trial % 3 == 0},
                        random);
      board.start = lloyd::random_reachable(board, random);
      INFO(text_of(board));
      REQUIRE(is_constructed(board));
    }
    // These have no four cells in a square, whose tiles a blank could simply turn round.
    for (const char* const goal :
         {"1234567/8=9=a=b/cdefghi/j=k=l=m/nopqrs0", "1234567/8==9==a/b==c==d/e==f==g/hijklm0"}) {
      for (const bool wraps : {false, true}) {
        lloyd::Board board = solved_board(goal);
        board.wraps = wraps;
        for (int trial = 0; trial < 5; ++trial) {
          board.start = lloyd::random_reachable(board, random);
          REQUIRE(is_constructed(board));
        }
      }
    }
  }

  TEST_CASE("generated boards are uniform among those that can be solved") {
    lloyd::Board board = solved_board("a b c = d/e = . = ./f g h = =");
    const auto truth = all_from_goal(board);
    std::map<lloyd::Cells, int> counts;
    lloyd::BoardGenerator generator(board, 55);
    for (std::size_t draw = 0; draw < 100 * truth.size(); ++draw)
      ++counts[generator.uniform(true).start];
    REQUIRE(counts.size() == truth.size());
    for (const auto& [cells, count] : counts)
      CHECK((truth.contains(cells) && count > 60 && count < 145));
    CHECK_FALSE(truth.contains(generator.uniform(false).start));
  }
}

}  // namespace puzzlesolve::testing
