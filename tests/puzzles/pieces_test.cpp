// Holds the dense tables of pieces to exhaustive search, on seeded rules of each kind that has
// them.
#include <doctest/doctest.h>

#include "helpers/boards.hpp"
#include "helpers/random_rules.hpp"
#include "puzzles/rules/pieces/piece_exploration.hpp"
#include "puzzles/rules/pieces/piece_tables.hpp"
#include "puzzles/rules/rule_puzzle.hpp"

namespace puzzlesolve::testing {
namespace {

RandomRules::Rule idle_rule(std::size_t positions) {
  return {Tokens(positions, "-"), Tokens(positions, "-"), 1};
}

/// Pieces with stickers stand on a ring. One cycle of them is mostly repeated all round, which
/// makes the rules symmetric, and mostly has its inverse too.
RandomRules twisting_rules(Random& random, Tokens& goal) {
  const std::size_t stickers = 1 + random.below(3);
  const std::size_t slots = std::array{6, 4, 3}.at(stickers - 1) + random.below(2);
  RandomRules made{std::vector<int>(slots * stickers, static_cast<int>(slots * stickers))};
  // With colours, stickers are equal, and some pieces may be.
  const bool has_colours = random.below(3) == 0;
  for (std::size_t at = 0; at < made.sizes.size(); ++at)
    goal.push_back(std::to_string(has_colours ? random.below(5) : at));
  std::vector<std::size_t> cycle(slots);
  std::iota(cycle.begin(), cycle.end(), 0);
  random.shuffle(cycle);
  cycle.resize(2 + random.below(2));
  const std::size_t twist = random.below(stickers);
  const bool has_inverses = random.below(4) > 0;
  for (std::size_t shift = random.below(4) == 0 ? 1 : 0; shift < slots; ++shift) {
    RandomRules::Rule rule = idle_rule(made.sizes.size());
    for (std::size_t step = 0; step < cycle.size(); ++step) {
      for (std::size_t sticker = 0; sticker < stickers; ++sticker) {
        const std::size_t from = (cycle[step] + shift) % slots * stickers + sticker;
        const std::size_t to = (cycle[(step + 1) % cycle.size()] + shift) % slots * stickers +
                               (sticker + (step == 0 ? twist : 0)) % stickers;
        rule.left[from] = rule.right[to] = fmt::format("V{}", from);
      }
    }
    made.rules.push_back(rule);
    if (has_inverses) made.rules.push_back({rule.right, rule.left, 1});
  }
  return made;
}

/// Tiles slide round a ring with a few chords, some of which go only one way.
RandomRules sliding_rules(Random& random, Tokens& goal) {
  const std::size_t cells = 6 + random.below(2);
  RandomRules made{std::vector<int>(cells, static_cast<int>(cells))};
  for (std::size_t cell = 0; cell < cells; ++cell) goal.push_back(std::to_string(cell));
  const auto join = [&](std::size_t blank, std::size_t tile) {
    RandomRules::Rule& rule = made.rules.emplace_back(idle_rule(cells));
    rule.left[blank] = rule.right[tile] = "0";
    rule.left[tile] = rule.right[blank] = "T";
  };
  for (std::size_t cell = 0; cell < cells; ++cell) {
    join(cell, (cell + 1) % cells);
    join((cell + 1) % cells, cell);
  }
  const std::size_t end = 2 + random.below(3);
  join(0, end);
  if (random.below(3) > 0) join(end, 0);
  return made;
}

/// Each rule changes one dial, and may test another.
RandomRules dial_rules(Random& random, Tokens& goal) {
  RandomRules made{std::vector<int>(4 + random.below(3), 3)};
  goal.assign(made.sizes.size(), "0");
  for (std::size_t count = 0; count < 6 * goal.size(); ++count) {
    RandomRules::Rule& rule = made.rules.emplace_back(idle_rule(goal.size()));
    rule.left[random.below(goal.size())] = std::to_string(random.below(3));
    rule.left[count % goal.size()] = std::to_string(count / goal.size() % 3);
    rule.right[count % goal.size()] =
        std::to_string((count / goal.size() + 1 + random.below(2)) % 3);
  }
  return made;
}

RandomRules rules_with_pieces(int kind, Random& random, Tokens& start) {
  RandomRules made = std::array{twisting_rules, twisting_rules, sliding_rules, dial_rules}.at(
      kind % 4)(random, start);
  if (random.below(3) == 0) {
    for (RandomRules::Rule& rule : made.rules)
      rule.cost = static_cast<Cost>(random.below(3)) + kind % 4 / 3;
  }
  const auto walk = [&] {
    for (int step = 0; step < 40; ++step) {
      if (const Edges<Tokens> next = made.successors(start); !next.empty())
        start = next[random.below(next.size())].first;
    }
  };
  for (int goals = random.below(4) == 0 ? 2 : 1; goals > 0; --goals, walk()) {
    Tokens& goal = made.goals.emplace_back(start);
    if (random.below(5) == 0) goal[1 + random.below(goal.size() - 1)] = "-";
  }
  return made;
}

/// It gives the least cost to a goal from each state that the start reaches, where there is any.
std::map<Tokens, Cost> costs_to_goal(const RandomRules& made, const Tokens& start) {
  std::map<Tokens, Edges<Tokens>> earlier;
  const Dijkstra<Tokens> reached = made.truth_from(start);
  for (const auto& [state, cost] : reached.states()) {
    if (made.is_goal(state)) earlier[{}].emplace_back(state, 0);
    for (const auto& [next, step] : made.successors(state)) earlier[next].emplace_back(state, step);
  }
  const Dijkstra<Tokens> back(
      {}, [&](const Tokens& state) { return earlier[state]; }, [](const Tokens&) { return false; });
  std::map<Tokens, Cost> costs(back.states().begin(), back.states().end());
  costs.erase(Tokens());
  return costs;
}

}  // namespace

TEST_SUITE("pieces") {
  TEST_CASE("no table is too high under any view, and a table of all pieces is exact") {
    Random random(37);
    std::map<std::string, int> seen;
    for (int trial = 0; trial < (sanitized ? 40 : 160); ++trial) {
      Tokens start;
      const RandomRules made = rules_with_pieces(trial, random, start);
      INFO(made.text());
      const auto book = book_of(made.text());
      Budget budget{Options()};
      const auto model = book->pieces_for(book->file.state_in(start), budget);
      ++seen[model ? "with pieces" : "without"];
      if (!model) continue;
      const rules::Outlook outlook(*model);
      seen["symmetric"] += outlook.views.size() > 1 ? 1 : 0;
      seen["invertible"] += outlook.inverter ? 1 : 0;
      std::vector<std::pair<rules::Locations, Cost>> truth;
      for (const auto& [state, cost] : costs_to_goal(made, start))
        REQUIRE(model->locate(book->file.state_in(state).data(),
                              truth.emplace_back(rules::Locations(), cost).first));

      for (const double entries : {40.0, 400.0, 1e6}) {
        const std::vector<rules::PieceSum> sums = choose_sums(*model, outlook, entries, 1, budget);
        const Buffer<std::uint8_t> tables(budget.memory(),
                                          static_cast<std::size_t>(bytes_of(*model, sums)));
        fill_tables(*model, sums, tables.data(), 2, budget);
        const rules::PieceEstimate estimate(*model, outlook, sums, tables.data());
        seen["added"] += sums[0].patterns.size() > 1 ? 1 : 0;
        seen["of several terms"] += estimate.terms.size() > sums.size() ? 1 : 0;
        const bool is_exact = entries == 1e6 && model->is_whole && made.goals.size() == 1;
        for (const auto& [state, cost] : truth)
          REQUIRE((is_exact ? estimate(state) == cost : estimate(state) <= cost));
      }
    }
    for (const auto& [what, count] : seen) CHECK_MESSAGE(count >= (sanitized ? 1 : 5), what);
  }

  TEST_CASE("under dense tables IDA* is optimal, and has the plain one's moves and counts") {
    rules::PatternKind kind = rules::pattern_tiers[0];
    kind.entries = 400;
    Random random(38);
    for (int trial = 0; trial < (sanitized ? 30 : 200); ++trial) {
      Tokens start;
      const RandomRules made = rules_with_pieces(trial, random, start);
      INFO(made.text());
      const std::optional<Cost> optimum = made.truth_from(start).optimum;
      if (!optimum || optimum > 14 ||
          std::ranges::count(made.rules, 0, &RandomRules::Rule::cost) > 0)
        continue;
      const auto book = book_of(made.text());
      const auto puzzle = rules::make_puzzle(book, book->file.state_in(start));
      const Request request{{&algorithms::idastar, &kind, Prune::parent}};
      const Solution plain = solve_puzzle(*puzzle, request, 1, {.log = [](const SearchStep&) {}});
      Budget budget{Options()};
      Context context{budget, shared_resources()};
      context.setup.on_subtree = [](Cost, std::uint64_t) {};  // This rules out the plain search.
      const Solution tuned = puzzle->engine(request.method, context)->solve(context);
      REQUIRE((plain.cost == optimum && tuned.moves == plain.moves));
      REQUIRE(tuned.statistics.generated == plain.statistics.generated);
    }
  }

  TEST_CASE("a table counts the states at each distance as exhaustive search does") {
    Random random(39);
    int counted = 0;
    for (int trial = 0; trial < (sanitized ? 30 : 120); ++trial) {
      Tokens start;
      const RandomRules made = rules_with_pieces(trial, random, start);
      INFO(made.text());
      const auto book = book_of(made.text());
      Budget budget{Options()};
      Context context{budget, shared_resources()};
      const auto found = rules::explore_in_table(*book, book->file.state_in(start), 2, context);
      if (!found) continue;
      ++counted;
      std::vector<std::uint64_t> counts;
      const Dijkstra<Tokens> truth = made.truth_from(start);
      for (const auto& [state, cost] : truth.states()) {
        counts.resize(std::max<std::size_t>(counts.size(), cost + 1));
        ++counts[cost];
        if (std::ranges::count(found->farthest, book->file.state_in(state)) > 0)
          REQUIRE(cost + 1 == std::ssize(found->counts));
      }
      REQUIRE((found->counts == counts && !found->farthest.empty()));
    }
    CHECK(counted > 5);
  }
}

}  // namespace puzzlesolve::testing
