// Holds every puzzle to the interface's laws, and every algorithm to exhaustive search.
#include <doctest/doctest.h>

#include <numeric>

#include "helpers/boards.hpp"
#include "helpers/specimens.hpp"
#include "helpers/texts.hpp"
#include "puzzles/clock/clock.hpp"
#include "puzzles/clock/dial.hpp"
#include "puzzles/list.hpp"
#include "puzzles/lloyd/board_source.hpp"
#include "puzzles/lloyd/heuristics/assignment.hpp"
#include "puzzles/lloyd/heuristics/linear_conflict.hpp"
#include "puzzles/lloyd/space/general_space.hpp"
#include "puzzles/lloyd/space/packed_space.hpp"
#include "puzzles/water/water.hpp"
#include "puzzlesolve/bfs.hpp"

namespace puzzlesolve::testing {
namespace {

constexpr std::array basic_estimators = {&heuristics::zero, &heuristics::hamming,
                                         &heuristics::manhattan};

/// Along a random walk: packing round-trips, moves can be undone, incremental estimates equal full
/// ones, and no estimate exceeds the distance. Where the space is too large to search, that follows
/// from the estimate being 0 at the goal and falling by at most 1 a move.
template <class Space, class H>
void check_laws(const Space& space, typename Space::State state, const H& heuristic, Random& random,
                bool is_small = true) {
  Budget budget{Options()};
  detail::StateKeys<Space> keys(space, budget);
  Cost estimate = heuristic(state);
  for (int step = 0; step < 25; ++step) {
    REQUIRE(keys.state(keys.key(state)) == state);
    REQUIRE(estimate == heuristic(state));
    if (is_small) {
      const auto exact = bfs(space, state);
      REQUIRE(
          (exact.status == Status::unsolvable || (exact.solved() && estimate <= exact.length())));
    } else {
      if constexpr (Bidirectional<Space>) REQUIRE(heuristic(space.goal()) == 0);
      for (const auto move : space.moves(state))
        REQUIRE(std::abs(estimate - heuristic(space.apply(state, move))) <= 1);
    }
    const auto moves = space.moves(state);
    if (moves.size() == 0) return;
    const auto move = moves[random.below(moves.size())];
    const auto next = space.apply(state, move);
    if constexpr (WalksBackwards<Space>) {
      bool leads_back = false;
      detail::for_each_neighbour<detail::Way::backwards>(
          space, next,
          [&](const auto& other, auto by) { leads_back |= other == state && by == move; });
      REQUIRE(leads_back);
    }
    estimate = detail::estimate_after(space, heuristic, state, move, estimate);
    state = next;
  }
}

void check_methods(const Puzzle& puzzle, std::optional<int> optimum, const PuzzleKind& kind) {
  INFO(puzzle.description());
  for (const Method& method : optimal_methods(kind.heuristics)) {
    const Solution solution = solve_puzzle(puzzle, {method});
    INFO(solution.algorithm, " ", solution.heuristic);
    REQUIRE(solution.status == (optimum ? Status::solved : Status::unsolvable));
    if (optimum) REQUIRE((solution.length() == *optimum && solution.optimal));
  }
}

using Amounts = std::vector<std::uint32_t>;

std::vector<Amounts> pourings(const water::Water& water, const Amounts& amounts) {
  std::vector<Amounts> next;
  for (std::size_t from = 0; from < amounts.size(); ++from) {
    if (!water.pour_only) {
      next.emplace_back(amounts)[from] = 0;
      next.emplace_back(amounts)[from] = water.capacities[from];
    }
    for (std::size_t to = 0; to < amounts.size(); ++to) {
      Amounts& poured = next.emplace_back(amounts);
      for (; to != from && poured[from] > 0 && poured[to] < water.capacities[to]; --poured[from])
        ++poured[to];
    }
  }
  return next;
}

bool meets_goal(const water::Water& water, const Amounts& amounts) {
  using Goal = water::Water::Goal;
  if (water.goal == Goal::every_jug)
    return std::equal(amounts.begin(), amounts.end(), water.amounts.begin());
  if (water.goal == Goal::total)
    return std::accumulate(amounts.begin(), amounts.end(), 0U) == water.amounts[0];
  if (water.goal == Goal::one_jug) return amounts[water.goal_jug] == water.amounts[0];
  return std::count(amounts.begin(), amounts.end(), water.amounts[0]) > 0;
}

water::Water random_water(Random& random) {
  water::Water water;
  water.goal = static_cast<water::Water::Goal>(random.below(4));
  water.pour_only = random.below(3) == 0;
  const bool starts_empty = !water.pour_only && random.below(2) == 0;
  for (std::size_t jugs = 1 + random.below(3); jugs > 0; --jugs) {
    const std::uint32_t capacity = water.capacities.emplace_back(1 + random.below(9));
    water.start.push_back(starts_empty ? 0
                                       : static_cast<std::uint32_t>(random.below(capacity + 1)));
    if (water.amounts.empty() || water.goal == water::Water::Goal::every_jug) {
      water.amounts.push_back(static_cast<Cost>(random.below(capacity + 2)));
    }
  }
  water.goal_jug = static_cast<std::uint32_t>(random.below(water.start.size()));
  return water;
}

}  // namespace

Query with_option(Query query, const std::string& name, const std::string& value) {
  query.options.emplace_back(name, value);
  return query;
}

/// Calls `check(kind, specimen, answer)` with what uniform-cost search makes of each.
template <class Check>
void for_each_specimen(const Solver& solver, const Check& check) {
  Random random(32);
  for (const PuzzleKind& kind : all_puzzles()) {
    int solved = 0;
    for (int trial = 0; trial < (sanitized ? 15 : 60); ++trial) {
      const Specimen specimen = random_specimen(kind.name, random);
      const Answer answer = solver.solve(with_option(specimen.query, "algo", "ucs"));
      INFO(answer.text("json"));
      solved += answer.length() > 0 ? 1 : 0;
      check(kind, specimen, answer);
    }
    CHECK_MESSAGE(solved > 0, kind.name);
  }
}

TEST_SUITE("laws") {
  TEST_CASE("on every puzzle, each algorithm that proves finds the same optimum") {
    const Solver solver({.threads = 1, .cache_folder = ""});
    for_each_specimen(
        solver, [&](const PuzzleKind& kind, const Specimen& specimen, const Answer& plain) {
          for (const Method& method : optimal_methods(kind.heuristics)) {
            Query query = with_option(specimen.query, "algo", std::string(method.algorithm->name));
            query.options.emplace_back("h", method.heuristic->name);
            if (kind.name == "rules") query.options.emplace_back("tier", "tiny");
            const Answer answer = solver.solve(query);
            INFO(answer.text("json"));
            REQUIRE(answer.status == plain.status);
            REQUIRE((answer.optimal || method.algorithm->counts_moves || !answer.solved()));
            if (answer.optimal) REQUIRE(answer.cost == plain.cost);
          }
        });
  }

  TEST_CASE("on every puzzle, the moves of each format replay as the same game") {
    const Solver solver({.threads = 1, .cache_folder = ""});
    for_each_specimen(solver, [&](const PuzzleKind& /*kind*/, const Specimen& specimen,
                                  const Answer& answer) {
      if (!answer.solved()) return;
      for (const char* const format : {"moves", "steps", "json"}) {
        const Verdict verdict = solver.verify(
            with_option(with_option(specimen.query, "review", ""), "moves", answer.text(format)));
        INFO(verdict.json);
        REQUIRE((verdict.solves && verdict.cost == answer.cost && verdict.optimum == answer.cost));
        REQUIRE(json_field(verdict.json, "moves") == json_field(answer.text("json"), "moves"));
      }
    });
  }

  TEST_CASE("every puzzle's record reads back as the same puzzle") {
    const Solver solver({.threads = 1, .cache_folder = ""});
    const auto essence = [](const Answer& answer) {
      const std::string record = answer.text("json");
      return json_field(record, "status") + json_field(record, "expanded") +
             record.substr(record.find(",\"start\":"));
    };
    for_each_specimen(
        solver, [&](const PuzzleKind& /*kind*/, const Specimen& specimen, const Answer& answer) {
          if (!specimen.for_record) return;
          int read = 0;
          solver.solve_many(with_option(*specimen.for_record, "algo", "ucs"),
                            {answer.text("json"), answer.text("csv")}, [&](const Answer& again) {
                              CHECK(essence(again) == essence(answer));
                              ++read;
                            });
          REQUIRE(read == 2);
        });
  }

  TEST_CASE("clocks") {
    Random random(6);
    for (int trial = 0; trial < 200; ++trial) {
      const auto draw = [&](Cost count) {
        return static_cast<Cost>(random.below(static_cast<std::uint64_t>(count)));
      };
      const Cost hours = 1 + draw(40);
      clock::Clock clock{hours, 1 + draw(hours), 1 + draw(hours)};
      if (trial % 4 != 0) clock.steps.resize(1 + random.below(3));
      for (Cost& step : clock.steps) step = trial % 4 != 0 ? draw(101) - 50 : step;
      const auto truth = distances_from(clock.start, [&](Cost hour) {
        std::vector<Cost> next = clock.steps;
        for (Cost& step : next) step = (hour - 1 + step + 50 * hours) % hours + 1;
        return next;
      });
      const auto puzzle = clock::make_puzzle(clock);
      CHECK(puzzle->solvability().why_not().has_value() == !truth.contains(clock.goal));
      check_methods(*puzzle,
                    truth.contains(clock.goal) ? std::optional(truth.at(clock.goal)) : std::nullopt,
                    clock::kind());
      const clock::Dial dial(hours, static_cast<std::uint32_t>(clock.goal - 1), clock.steps);
      for (const HeuristicKind* kind : basic_estimators)
        check_laws(dial, 0U, clock::DialEstimate(dial, kind), random);
    }
  }

  TEST_CASE("jugs") {
    Random random(7);
    int found_by_search_alone = 0;
    for (int trial = 0; trial < (sanitized ? 150 : 600); ++trial) {
      const water::Water water = random_water(random);
      std::optional<int> optimum;
      for (const auto& [amounts, distance] :
           distances_from(water.start, [&](const Amounts& at) { return pourings(water, at); })) {
        if (meets_goal(water, amounts)) optimum = std::min(optimum.value_or(distance), distance);
      }
      if (!optimum && !water::check_solvability(water).why_not()) ++found_by_search_alone;
      check_methods(*water::make_puzzle(water), optimum, water::kind());
      const water::Jugs jugs(water);
      for (const HeuristicKind* kind : basic_estimators)
        check_laws(jugs, jugs.start(), water::JugEstimate(water, jugs, kind), random);
    }
    CHECK(found_by_search_alone > 0);
  }

  TEST_CASE("sixteen large jugs pack into several words") {
    const water::Water water{
        Amounts(16, 1'999'999'999), Amounts(16, 5), water::Water::Goal::any_jug, {15}};
    const water::Jugs jugs(water);
    Random random(8);
    check_laws(jugs, jugs.start(), ZeroHeuristic(), random, false);
    CHECK(solve_puzzle(*water::make_puzzle(water), {}).length() == 2);
  }

  TEST_CASE("boards of every kind") {
    Random random(9);
    for (const char* const goal :
         {"1 2 3/4 5 0", "1 2/0 3/4 5", "0 1/2 3", "a a b/b . c", "1 2 3/. 4 .", "a . a/b . b",
          "a b . c ./", "a/./b", "a b/. .", "a b/b a"}) {
      INFO(goal);
      lloyd::Board board = solved_board(goal);
      const auto truth = distances_to_goal(board);
      for (int trial = 0; trial < 12; ++trial) {
        random.shuffle(board.start);
        check_methods(
            *lloyd::make_puzzle(board),
            truth.contains(board.start) ? std::optional(truth.at(board.start)) : std::nullopt,
            lloyd::kind());
      }
      const auto check_space = [&]<class Space>(const Space& space) {
        const auto start = Space::state_of(board.goal);
        for (const HeuristicKind* kind : basic_estimators)
          check_laws(space, start, lloyd::TileDistance(board, kind), random);
        check_laws(space, start, lloyd::Assignment(board), random);
        if (!board.has_repeats()) check_laws(space, start, lloyd::LinearConflict(board), random);
      };
      check_space(lloyd::GeneralSpace(board));
      if (lloyd::PackedSpace::fits(board)) check_space(lloyd::PackedSpace(board));
    }
  }

  TEST_CASE("large boards keep the laws on the paths that small ones never take") {
    Random random(10);
    for (const lloyd::Shape shape :
         {lloyd::Shape{70, 3}, lloyd::Shape{3, 70}, lloyd::Shape{40, 40}}) {
      lloyd::Board board = scrambled(board_with_blank_at(shape, 100), 3000, random);
      const auto start = lloyd::GeneralSpace::state_of(board.start);
      const lloyd::TileDistance manhattan(board, &heuristics::manhattan);
      check_laws(lloyd::GeneralSpace(board), start, lloyd::LinearConflict(board), random, false);
      check_laws(lloyd::GeneralSpace(board), start, manhattan, random, false);
      const lloyd::Board near = scrambled(board, 25, random);
      CHECK(lloyd::LinearConflict(near)(lloyd::GeneralSpace::state_of(near.start)) <= 25);
      CHECK(manhattan(start) == lloyd::Assignment(board)(start));
    }
  }

  TEST_CASE("least-cost matching equals the best of all pairings") {
    Random random(11);
    const lloyd::Shape shape{6, 5};
    std::vector<int> cells(shape.cells());
    std::iota(cells.begin(), cells.end(), 0);
    for (int trial = 0; trial < 100; ++trial) {
      random.shuffle(cells);
      const std::span from = std::span(cells).first(5);
      const std::span to = std::span(cells).last(5);
      const auto total = [&](const std::vector<int>& partners) {
        int sum = 0;
        for (std::size_t index = 0; index < 5; ++index)
          sum += shape.distance(from[index], to[partners[index]]);
        return sum;
      };
      int least = INT32_MAX;
      std::vector partners = {0, 1, 2, 3, 4};
      do least = std::min(least, total(partners));
      while (std::next_permutation(partners.begin(), partners.end()));
      CHECK(total(lloyd::least_cost_matching(shape, from, to)) == least);
    }
  }
}

}  // namespace puzzlesolve::testing
