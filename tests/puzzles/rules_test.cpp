// Holds rule files to a plain interpreter under Dijkstra's algorithm.
#include <doctest/doctest.h>

#include "helpers/boards.hpp"
#include "helpers/random_rules.hpp"
#include "helpers/texts.hpp"
#include "puzzles/rules/patterns/schemes.hpp"
#include "puzzles/rules/rule_puzzle.hpp"
#include "puzzles/rules/search/rule_estimate.hpp"

namespace puzzlesolve::testing {
namespace {

std::shared_ptr<const rules::RuleBook> sample_book(const std::string& name) {
  return book_of(read_file(PUZZLESOLVE_SOURCE_DIR "/puzzles/rules/samples/" + name + ".psvn"));
}

/// Every run of items, whole and cut short, and every split into two that may be added.
void check_abstractions(const rules::RuleBook& book, const rules::Values& start, Cost optimum) {
  Budget budget{Options()};
  std::vector<std::uint32_t> facts = book.set.first_facts();
  facts.pop_back();
  for (std::size_t position = 0; position < facts.size(); ++position)
    facts[position] += start[position];
  Meter meter(budget);
  for (const auto& scheme : rules::pattern_candidates(book, start, meter).schemes) {
    const auto estimate = [&](std::size_t first, std::size_t end, std::uint64_t most) {
      const auto abstraction = first < end ? scheme->abstraction(first, end, meter) : nullptr;
      return abstraction ? PatternDatabase(*abstraction, most, 1, budget).cost_of(facts) : 0;
    };
    for (std::size_t cut = 0; cut < scheme->items; ++cut) {
      for (const std::uint64_t most : {5, 5000}) {
        const Cost front = estimate(0, cut, most);
        const Cost back = estimate(cut, scheme->items, most);
        REQUIRE((scheme->splits_costs ? front + back : std::max(front, back)) <= optimum);
      }
    }
  }
}

}  // namespace

/// The sum of its estimates over all states that can reach a goal. None may be too high.
Cost total_estimate(const std::shared_ptr<const rules::RuleBook>& book, const HeuristicKind* kind,
                    const std::map<rules::Values, Cost>& distances) {
  Budget budget{Options()};
  Context context{budget, shared_resources()};
  Cost total = 0;
  for (const auto& [state, distance] : distances) {
    const Cost estimate = rules::make_puzzle(book, state)
                              ->engine({&algorithms::astar, kind}, context)
                              ->estimates({}, budget)[0];
    REQUIRE(estimate <= distance);
    total += estimate;
  }
  return total;
}

TEST_SUITE("rules") {
  TEST_CASE("on every state of small spaces no heuristic is too high, and none is trivial") {
    Random random(28);
    Cost all_distances = 0;
    Cost by_hamming = 0;
    Cost by_tables = 0;
    int with_promises = 0;
    for (int trial = 0; trial < (sanitized ? 30 : 150); ++trial) {
      Tokens start;
      const RandomRules made = random_rules(random, start);
      INFO(made.text());
      const auto book = book_of(made.text());
      const Dijkstra<Tokens> reached = made.truth_from(start);
      if (reached.states().size() > 130) continue;
      with_promises += book->has_promises ? 1 : 0;
      std::map<rules::Values, Cost> distances;
      for (const auto& [state, cost] : reached.states()) {
        if (const std::optional<Cost> optimum = made.truth_from(state).optimum)
          all_distances += distances[book->file.state_in(state)] = *optimum;
      }
      by_hamming += total_estimate(book, &heuristics::hamming, distances);
      by_tables += total_estimate(book, rules::pattern_tiers.data(), distances);
    }
    CHECK(with_promises > 5);
    CHECK(by_hamming > all_distances / 10);
    CHECK(by_tables > all_distances * 8 / 10);
  }

  TEST_CASE("on seeded files every algorithm agrees with Dijkstra's, and no table overestimates") {
    const std::vector<const HeuristicKind*> kinds = {&heuristics::hamming,
                                                     rules::pattern_tiers.data()};
    Random random(26);
    std::map<bool, int> by_solvability;
    for (int trial = 0; trial < (sanitized ? 40 : 400); ++trial) {
      Tokens start;
      const RandomRules made = random_rules(random, start);
      INFO(made.text(), fmt::format("{}", fmt::join(start, " ")));
      const Dijkstra<Tokens> truth = made.truth_from(start);
      ++by_solvability[truth.optimum.has_value()];
      const auto book = book_of(made.text());
      const auto puzzle = rules::make_puzzle(book, book->file.state_in(start));
      for (const Method& method : optimal_methods(kinds)) {
        if (book->has_costs && method.algorithm->counts_moves) continue;
        const Solution solution = solve_puzzle(*puzzle, {method});
        INFO(method.algorithm->name, " ", method.heuristic->name);
        REQUIRE(solution.status == (truth.optimum ? Status::solved : Status::unsolvable));
        if (truth.optimum) REQUIRE((solution.cost == *truth.optimum && solution.optimal));
      }
      if (truth.optimum) check_abstractions(*book, book->file.state_in(start), *truth.optimum);
      Budget budget{Options()};
      Context context{budget, shared_resources()};
      REQUIRE(truth.agrees_with(puzzle->explore(0, context)));
    }
    CHECK((by_solvability[false] > 5 && by_solvability[true] > 15));
  }

  TEST_CASE("a chain of stabilisers decides solvability as exhaustive search does, and answers") {
    Random random(35);
    std::map<bool, int> by_solvability;
    for (int trial = 0; trial < (sanitized ? 30 : 200); ++trial) {
      Tokens start;
      const RandomRules made = random_permuting_rules(random, start);
      INFO(made.text(), fmt::format("{}", fmt::join(start, " ")));
      const std::optional<Cost> optimum = made.truth_from(start).optimum;
      ++by_solvability[optimum.has_value()];
      const auto book = book_of(made.text());
      const auto puzzle = rules::make_puzzle(book, book->file.state_in(start));
      using Verdict = Solvability::Verdict;
      REQUIRE(puzzle->solvability().verdict == (optimum ? Verdict::solvable : Verdict::unsolvable));
      if (optimum) REQUIRE(approximated_cost(*puzzle) >= optimum);
    }
    CHECK((by_solvability[false] > 5 && by_solvability[true] > 5));
  }

  TEST_CASE("in a small space the guided searches find a solution whenever there is one") {
    Random random(36);
    for (int trial = 0; trial < (sanitized ? 20 : 150); ++trial) {
      Tokens start;
      const RandomRules made = random_rules(random, start);
      INFO(made.text(), fmt::format("{}", fmt::join(start, " ")));
      const auto book = book_of(made.text());
      const auto puzzle = rules::make_puzzle(book, book->file.state_in(start));
      if (!puzzle->planner().can_approximate()) continue;
      const std::optional<Cost> optimum = made.truth_from(start).optimum;
      const std::optional<Cost> found = approximated_cost(*puzzle);
      REQUIRE((found.has_value() == optimum.has_value() && found >= optimum));
    }
  }

  TEST_CASE("without the redundant pairs, every state is still reached as cheaply") {
    Random random(27);
    int forbidden = 0;
    for (int trial = 0; trial < (sanitized ? 40 : 400); ++trial) {
      Tokens start;
      const RandomRules made = random_rules(random, start);
      const auto book = book_of(made.text());
      const rules::RedundantPairs pairs(book->set);
      using Node = std::pair<rules::Values, std::uint32_t>;
      const auto edges = [&](const Node& node) {
        Edges<Node> next;
        for (std::uint32_t number = 0; const rules::Rule& rule : book->set.rules) {
          const bool is_forbidden = pairs.forbids(node.second, number++);
          forbidden += is_forbidden ? 1 : 0;
          if (!is_forbidden && rule.test.matches(node.first.data()))
            next.emplace_back(Node{rule.applied_to(node.first), number}, rule.cost);
        }
        return next;
      };
      const auto is_goal = [&](const Node& node) {
        return std::ranges::any_of(
            book->set.goals, [&](const auto& goal) { return goal.matches(node.first.data()); });
      };
      INFO(made.text());
      REQUIRE(Dijkstra<Node>({book->file.state_in(start), 0}, edges, is_goal).optimum ==
              made.truth_from(start).optimum);
    }
    CHECK(forbidden > 1000);
  }

  TEST_CASE("the tuned IDA* has the plain one's moves and counts, on any threads") {
    const auto book = sample_book("cube-2x2x2");
    Random random(3);
    rules::ByteState state(rules::first_goal_state(book->set));
    for (int trial = 0; trial < (sanitized ? 1 : 4); ++trial) {
      for (int step = 0; step < 30; ++step) book->program.take_random_step(state, random);
      const auto puzzle = rules::make_puzzle(book, state.values(book->set.positions()));
      const Request request{{&algorithms::idastar, rules::pattern_tiers.data()}};
      const Solution plain = solve_puzzle(*puzzle, request, 1, {.log = [](const SearchStep&) {}});
      CHECK(plain.length() == solve_puzzle(*puzzle, {{&algorithms::bibfs}}).length());
      for (const unsigned threads : {1, 3}) {
        const Solution tuned = solve_puzzle(*puzzle, request, threads);
        CHECK((tuned.moves == plain.moves &&
               tuned.statistics.generated == plain.statistics.generated));
      }
    }
  }
}

}  // namespace puzzlesolve::testing
