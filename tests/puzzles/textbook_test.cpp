// The course algorithms against plain versions, written as a student would: the same states in the
// same order, and the same counts, for every order of moves.
#include <doctest/doctest.h>

#include <deque>
#include <set>

#include "helpers/boards.hpp"
#include "puzzles/clock/clock.hpp"

namespace puzzlesolve::testing {
namespace {

class Textbook {
 public:
  using Cells = lloyd::Cells;

  explicit Textbook(const lloyd::Board& board) : board_(board) {}

  /// A queue makes this breadth-first search, and a stack depth-first search.
  void graph_search(bool is_stack, GoalTest test) {
    std::deque<Node> frontier = {{board_.start, {}, 0}};
    std::set<Cells> reached = {board_.start};
    for (;;) {
      const Node node = frontier.front();
      frontier.pop_front();
      if (is_goal(node)) return;
      std::ptrdiff_t added = 0;
      for (const Node& child : expand(node)) {
        count(child);
        if (!reached.insert(child.cells).second) continue;
        frontier.insert(is_stack ? frontier.begin() + added++ : frontier.end(), child);
        counts.max_frontier = std::max<std::uint64_t>(counts.max_frontier, frontier.size());
        if (test == GoalTest::generate && is_goal(child)) return;
      }
    }
  }

  void iterative_deepening() {
    for (int limit = 1; !depth_limited({board_.start, {}, 0}, limit);) ++limit;
  }

  /// Ties go to the oldest node without a heuristic, and with one to the lower h and then the
  /// newest.
  void best_first(bool informed) {
    std::map<std::array<int, 3>, Node> open = {{{}, {board_.start, {}, 0}}};
    std::set<Cells> closed;
    for (int age = 1;;) {
      const Node node = open.extract(open.begin()).mapped();
      if (!closed.insert(node.cells).second) continue;
      if (is_goal(node)) return;
      for (const Node& child : expand(node)) {
        count(child);
        const int h = informed ? manhattan(child.cells) : 0;
        open[{child.g + h, h, informed ? -++age : ++age}] = child;
      }
    }
  }

  std::vector<Cells> expanded;
  Statistics counts;
  int length = 0;

 private:
  struct Node {
    Cells cells;
    Cells parent;
    int g = 0;
  };

  bool is_goal(const Node& node) {
    length = node.g;
    return node.cells == board_.goal;
  }

  void count(const Node& child) {
    ++counts.generated;
    counts.max_depth = std::max<std::uint64_t>(counts.max_depth, child.g);
  }

  std::vector<Node> expand(const Node& node) {
    expanded.push_back(node.cells);
    const auto [width, height] = board_.shape;
    const int blank = lloyd::find_blank(node.cells);
    std::vector<Node> children;
    for (const lloyd::Direction direction : board_.order) {
      const int row = blank / width + std::array{-1, 0, 0, 1}.at(direction);
      const int column = blank % width + std::array{0, -1, 1, 0}.at(direction);
      if (row < 0 || row >= height || column < 0 || column >= width) continue;
      Cells cells = node.cells;
      std::swap(cells[blank], cells[row * width + column]);
      if (cells != node.parent) children.push_back({cells, node.cells, node.g + 1});
    }
    return children;
  }

  // NOLINTNEXTLINE(misc-no-recursion): the textbook's form is the point.
  bool depth_limited(const Node& node, int limit) {
    for (const Node& child : expand(node)) {
      count(child);
      if (is_goal(child) || (child.g < limit && depth_limited(child, limit))) return true;
    }
    return false;
  }

  [[nodiscard]] int manhattan(const Cells& cells) const {
    int sum = 0;
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
      const auto home =
          std::find(board_.goal.begin(), board_.goal.end(), cells[cell]) - board_.goal.begin();
      if (cells[cell] != 0) sum += board_.shape.distance(cell, static_cast<int>(home));
    }
    return sum;
  }

  const lloyd::Board& board_;
};

void check_against_textbook(const lloyd::Board& board, const Method& method) {
  const Algorithm* const algorithm = method.algorithm;
  INFO(algorithm->name);
  Textbook truth(board);
  if (method.goal_test) {
    truth.graph_search(algorithm == &algorithms::dfs, *method.goal_test);
  } else if (algorithm == &algorithms::ids) {
    truth.iterative_deepening();
  } else {
    truth.best_first(algorithm->uses_heuristic);
  }

  std::vector<lloyd::Cells> logged;
  const Watch watch{.log = [&](const SearchStep& step) {
    logged.emplace_back(step.node.state.begin(), step.node.state.end());
  }};
  for (const Solution& solution :
       {solve_board(board, method), solve_puzzle(*lloyd::make_puzzle(board), {method}, 1, watch)}) {
    const Statistics& counts = solution.statistics;
    REQUIRE(solution.length() == truth.length);
    REQUIRE(counts.expanded == truth.expanded.size());
    REQUIRE(counts.generated == truth.counts.generated);
    REQUIRE(counts.max_depth == truth.counts.max_depth);
    if (method.goal_test) REQUIRE(counts.max_frontier == truth.counts.max_frontier);
  }
  REQUIRE(logged == truth.expanded);
}

}  // namespace

TEST_SUITE("laws") {
  TEST_CASE("the tuned IDA* has the plain one's moves and counts, on any number of threads") {
    Random random(32);
    const auto check_both = [](const Puzzle& puzzle, const Method& method) {
      // A search that is watched stays plain.
      SearchTree tree{.capacity = 1};
      const Solution plain = solve_puzzle(puzzle, {method}, 1, {.tree = &tree});
      for (const unsigned threads : {1U, 3U}) {
        const Solution tuned = solve_puzzle(puzzle, {method}, threads);
        REQUIRE(tuned.moves == plain.moves);
        REQUIRE(tuned.statistics.expanded == plain.statistics.expanded);
        REQUIRE(tuned.statistics.generated == plain.statistics.generated);
      }
      return plain.statistics.generated;
    };
    std::uint64_t most_nodes = 0;
    for (int trial = 0; trial < (sanitized ? 4 : 24); ++trial) {
      const lloyd::Board board =
          scrambled(lloyd::numbered_board({4, 3 + trial % 2}, lloyd::NamedGoal::last), 34, random);
      const Method method{&algorithms::idastar, &heuristics::manhattan,
                          trial % 3 == 0 ? Prune::duplicates : Prune::parent,
                          trial % 4 == 0 ? 1.2 : 1};
      most_nodes = std::max(most_nodes, check_both(*lloyd::make_puzzle(board), method));
    }
    CHECK(most_nodes > 10 * detail::while_small.nodes);
    // This path is deeper than the recursion goes.
    CHECK(check_both(*clock::make_puzzle({100'000, 1, 30'000}), {&algorithms::idastar}) >= 29'999);
  }

  TEST_CASE(
      "bfs, dfs, ids, ucs and astar expand what the textbook does, for every order of moves") {
    Random random(31);
    auto order = lloyd::directions;
    do {
      lloyd::Board board = scrambled(solved_board("1 2 3/4 5 6/7 8 0"), 11, random);
      // Depth-first search may wander through the whole space, so its board is smaller.
      lloyd::Board small = scrambled(solved_board("1 2 3/4 5 0"), 9, random);
      board.order = small.order = order;
      for (const GoalTest test : {GoalTest::generate, GoalTest::expand}) {
        check_against_textbook(board, {.algorithm = &algorithms::bfs, .goal_test = test});
        check_against_textbook(small, {.algorithm = &algorithms::dfs, .goal_test = test});
      }
      check_against_textbook(board, {&algorithms::ids});
      check_against_textbook(board, {&algorithms::ucs});
      check_against_textbook(board, {&algorithms::astar});
    } while (std::next_permutation(order.begin(), order.end()));
  }
}

}  // namespace puzzlesolve::testing
