// The layered form of A* and BFS, against exhaustive search and against itself on more threads.
#include <doctest/doctest.h>

#include <numeric>

#include "helpers/boards.hpp"
#include "puzzlesolve/detail/distance_counts.hpp"
#include "puzzlesolve/puzzlesolve.hpp"

namespace puzzlesolve::testing {
namespace {

/// Reverses the first two or more cards, of which the state has one in each byte.
template <std::size_t Cards>
struct Pancakes {
  using State = std::array<std::uint8_t, Cards>;
  using Move = int;
  [[nodiscard]] static std::array<Move, Cards - 1> moves(const State& /*stack*/) {
    std::array<Move, Cards - 1> flips{};
    std::iota(flips.begin(), flips.end(), 2);
    return flips;
  }
  [[nodiscard]] static State apply(State stack, Move flip) {
    std::reverse(stack.begin(), stack.begin() + flip);
    return stack;
  }
  [[nodiscard]] static Move inverse(const State& /*stack*/, Move flip) { return flip; }
  [[nodiscard]] static bool is_goal(const State& stack) { return std::ranges::is_sorted(stack); }
};

/// Moves that cannot be undone, on the numbers below a modulus.
struct Residues {
  using State = std::uint32_t;
  using Move = std::uint32_t;
  [[nodiscard]] static std::array<Move, 3> moves(State /*number*/) { return {2, 3, 7}; }
  [[nodiscard]] State apply(State number, Move factor) const {
    return (number * factor + 1) % modulus;
  }
  [[nodiscard]] bool is_goal(State number) const { return number % goal_every == goal_every - 1; }
  std::uint32_t modulus;
  std::uint32_t goal_every;
};

struct Estimates {
  static constexpr bool is_consistent() { return true; }
  Cost operator()(std::uint32_t number) const { return by_number[number]; }
  std::vector<Cost> by_number;
};

template <class Space, class H>
Result<typename Space::Move> in_layers(const Space& space, const typename Space::State& start,
                                       const H& heuristic, GoalTest goal_test) {
  return detail::run_search<Space>(space, start, {}, nullptr, [&](auto& search) {
    return detail::LayeredSearch<Space, H>(search, start, heuristic, goal_test, {}).find_goal();
  });
}

}  // namespace

TEST_SUITE("layers") {
  TEST_CASE("layers find the optimum where moves cannot be undone, and h may leap up") {
    Random random(40);
    int unsolvable = 0;
    for (int trial = 0; trial < 60; ++trial) {
      const auto modulus = static_cast<std::uint32_t>(20 + random.below(200));
      const Residues space{modulus, static_cast<std::uint32_t>(modulus / (1 + trial % 3))};
      const auto optimum_from = [&](std::uint32_t start) {
        const auto children = [&](std::uint32_t number) {
          return std::array{space.apply(number, 2), space.apply(number, 3), space.apply(number, 7)};
        };
        std::optional<Cost> least;
        for (const auto& [number, distance] : distances_from(start, children)) {
          if (space.is_goal(number)) least = std::min<Cost>(least.value_or(distance), distance);
        }
        return least;
      };
      Estimates h;
      for (std::uint32_t number = 0; number < modulus; ++number)
        h.by_number.push_back(optimum_from(number).value_or(50) * (trial % 4) / 3);

      const std::optional<Cost> optimum = optimum_from(0);
      unsolvable += optimum ? 0 : 1;
      for (const auto& result : {in_layers(space, 0, h, GoalTest::expand),
                                 in_layers(space, 0, ZeroHeuristic(), GoalTest::expand),
                                 in_layers(space, 0, ZeroHeuristic(), GoalTest::generate)}) {
        REQUIRE(result.status == (optimum ? Status::solved : Status::unsolvable));
        if (optimum)
          REQUIRE((result.optimal && result.length() == optimum && solves(space, 0, result.moves)));
      }
    }
    CHECK((unsolvable > 0 && unsolvable < 40));
  }

  TEST_CASE("a wide count of states of two words gives the published numbers" *
            doctest::skip(sanitized)) {
    // OEIS A092113, for nine pancakes.
    const std::vector<std::uint64_t> published = {1,     8,     56,     391,   2278, 10666,
                                                  38015, 93585, 132697, 79379, 5804};
    Budget budget{Options()};
    const auto count = [&](unsigned threads) {
      return detail::count_distances(Pancakes<9>(), {0, 1, 2, 3, 4, 5, 6, 7, 8}, 3, budget,
                                     {threads});
    };
    const auto alone = count(1);
    CHECK(alone.counts == published);
    CHECK(count(3).farthest == alone.farthest);
    for (const auto& stack : alone.farthest) CHECK(bfs(Pancakes<9>(), stack).length() == 10);
  }

  TEST_CASE("wide searches of boards have IDA*'s length, and one result on any number of threads") {
    Random random(41);
    const lloyd::Board goal = lloyd::numbered_board({4, 4}, lloyd::NamedGoal::last);
    int wide = 0;
    for (int trial = 0; trial < (sanitized ? 2 : 12); ++trial) {
      const bool is_blind = trial % 2 == 0;
      const lloyd::Board board = scrambled(goal, is_blind ? 19 : 60, random);
      const Method method = is_blind ? Method{&algorithms::bfs} : Method{&algorithms::astar};
      const Solution alone = solve_board(board, method);
      const Solution together = solve_board(board, method, 3);
      CHECK(
          (alone.optimal && alone.length() == solve_board(board, {&algorithms::idastar}).length()));
      CHECK(together.moves == alone.moves);
      CHECK(together.statistics.generated == alone.statistics.generated);
      CHECK(together.statistics.expanded == alone.statistics.expanded);
      wide += together.threads == 3 ? 1 : 0;
    }
    CHECK(wide >= (sanitized ? 1 : 6));
  }

  TEST_CASE("a wide search keeps each limit, with a true bound") {
    const lloyd::Board board = read_board("1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0").board;
    for (const Algorithm* algorithm :
         std::array<const Algorithm*, 2>{&algorithms::bfs, &algorithms::astar}) {
      const Solution alone = solve_board(board, {algorithm}, 1, {.nodes = 900'000});
      const Solution together = solve_board(board, {algorithm}, 2, {.nodes = 900'000});
      CHECK((alone.stop == Stop::nodes && alone.lower_bound > 10 && alone.lower_bound < 72));
      CHECK((alone.statistics.generated > 890'000 && alone.statistics.generated <= 900'000));
      CHECK(together.statistics.generated == alone.statistics.generated);

      const Solution cramped = solve_board(board, {algorithm}, 2, {.bytes = 30'000'000});
      CHECK((cramped.stop == Stop::memory && cramped.statistics.peak_bytes <= 30'000'000));
      CHECK(solve_board(board, {algorithm}, 2, {.seconds = 0.2}).stop == Stop::time);
    }
  }
}

}  // namespace puzzlesolve::testing
