// The many kinds of state and heuristic that callers bring.
#include <doctest/doctest.h>

#include <cmath>
#include <numeric>

#include "puzzlesolve/puzzlesolve.hpp"

namespace puzzlesolve::testing {

/// Only `place` tells two of these apart.
struct Traveller {
  int place;
  int steps;
  bool operator==(const Traveller& other) const { return place == other.place; }
};

}  // namespace puzzlesolve::testing

template <>
struct std::hash<puzzlesolve::testing::Traveller> {
  std::size_t operator()(puzzlesolve::testing::Traveller at) const { return at.place; }
};

namespace puzzlesolve::testing {
namespace {

struct Ring {
  using State = Traveller;
  using Move = int;

  static std::array<Move, 1> moves(State /*at*/) { return {1}; }
  static State apply(State at, Move move) { return {(at.place + move) % 5, at.steps + 1}; }
  static bool is_goal(State /*at*/) { return false; }
};

/// Walks to the far corner of a 10x10 grid.
struct Walk {
  using State = std::pair<int, int>;
  using Move = int;

  static std::vector<Move> moves(State at) {
    std::vector<Move> legal;
    if (at.first < 9) legal.push_back(0);
    if (at.second < 9) legal.push_back(1);
    return legal;
  }
  static State apply(State at, Move move) { return {at.first + 1 - move, at.second + move}; }
  static bool is_goal(State at) { return at == State{9, 9}; }
};

struct CountedWalk : Walk {
  static std::uint64_t key_count() { return 100; }
};

template <class Word>
struct PackedWalk : CountedWalk {
  static Word pack(State at) { return static_cast<Word>(at.first) * 10 + at.second; }
  static State unpack(Word word) { return {word / 10, word % 10}; }
};

/// Counts in the first element of a long vector, by steps of 1 to 300, up to 1,000.
struct Counter {
  using State = std::vector<int>;
  using Move = int;

  static std::vector<Move> moves(const State& /*state*/) {
    std::vector<Move> steps(300);
    std::iota(steps.begin(), steps.end(), 1);
    return steps;
  }
  static State apply(State state, Move step) {
    state[0] = std::min(state[0] + step, 1000);
    return state;
  }
  static bool is_goal(const State& state) { return state[0] == 900; }
};

/// From 0, the goal 4 is one jump or four steps away. Below 0 there is no way back.
struct Cliff {
  using State = int;
  using Move = int;

  static std::vector<Move> moves(int at) {
    if (at < 0) return {-1};
    return at == 0 ? std::vector{-1, 1, 4} : std::vector{1};
  }
  static int apply(int at, Move move) { return at + move; }
  static bool is_goal(int at) { return at == 4; }
};

template <class Number>
void check_dead_ends(Number infinity) {
  const auto h = [=](int at) { return at < 0 ? infinity : Number{}; };
  for (const double weight : {1.0, 1e6}) {
    const Options options{.limits = {.nodes = 100}, .weight = weight};
    for (const auto& result : {astar(Cliff(), 0, h, options), idastar(Cliff(), 0, h, options),
                               greedy(Cliff(), 0, h, options), beam(Cliff(), 0, h, options)}) {
      CHECK(result.moves == std::vector{4});
    }
  }
}

}  // namespace

TEST_SUITE("library") {
  TEST_CASE("a state may be a pair, and may pack to any integer") {
    CHECK(bfs(Walk(), {0, 0}).length() == 18);
    CHECK(bfs(CountedWalk(), {0, 0}).length() == 18);
    CHECK(bfs(PackedWalk<int>(), {0, 0}).length() == 18);
    CHECK(bfs(PackedWalk<unsigned long long>(), {0, 0}).length() == 18);
    static_assert(PacksDensely<PackedWalk<int>> && !PacksDensely<CountedWalk>);
  }

  TEST_CASE("a state's own equality counts") {
    const auto result = bfs(Ring(), {0, 0}, {.limits = {.nodes = 100}});
    CHECK(result.status == Status::unsolvable);
    CHECK(result.statistics.expanded == 5);
  }

  TEST_CASE("a state may be a vector with hundreds of moves, and its size is charged") {
    const auto steps_left = [](const Counter::State& state) { return (900.0 - state[0]) / 300; };
    CHECK(astar(Counter(), {0}, steps_left).moves == std::vector{300, 300, 300});
    const Counter::State heavy(10'000);
    CHECK(bfs(Counter(), heavy, {.limits = {.bytes = 4'000'000}}).stop == Stop::memory);
  }

  TEST_CASE("a dead end may have the largest estimate of any kind of number") {
    check_dead_ends(std::numeric_limits<Cost>::max());
    check_dead_ends(std::numeric_limits<std::size_t>::max());
    check_dead_ends(HUGE_VAL);
  }

  TEST_CASE("negative estimates do not make a solution longer") {
    const auto h = [](int at) { return at > 0 && at < 4 ? -10 : 0; };
    for (const auto& result : {astar(Cliff(), 0, h), idastar(Cliff(), 0, h)}) {
      CHECK((result.moves == std::vector{4} && result.optimal));
    }
  }

  TEST_CASE("a heuristic that is seen to overestimate proves nothing") {
    const auto h = [](int at) { return at == 0 || at == 4 || at < 0 ? 100 : 0; };
    const auto result = beam(Cliff(), 0, h, {.beam_width = 1});
    CHECK(result.length() == 4);
    CHECK((!result.optimal && result.lower_bound == 1));
  }
}

}  // namespace puzzlesolve::testing
