// Seeded rule files, and a plain reading of their tokens that shares no code with the solver.
#pragma once

#include <fmt/ranges.h>

#include <map>
#include <numeric>

#include "helpers/dijkstra.hpp"
#include "puzzles/rules/rule_book.hpp"
#include "support/random.hpp"

namespace puzzlesolve::testing {

using Tokens = std::vector<std::string>;

inline std::shared_ptr<const rules::RuleBook> book_of(const std::string& text) {
  Budget budget{Options()};
  return std::make_shared<rules::RuleBook>(Input::of_text(text, "test", budget), budget);
}

struct RandomRules {
  struct Rule {
    Tokens left;
    Tokens right;
    Cost cost;
    std::string label = "any";
  };

  std::vector<int> sizes;
  std::vector<Rule> rules = {};
  std::vector<Tokens> goals = {};

  /// A variable belongs to its domain.
  using Bindings = std::map<std::pair<int, std::string>, std::string>;

  [[nodiscard]] std::optional<Bindings> match(const Tokens& pattern, const Tokens& state) const {
    Bindings bound;
    for (std::size_t at = 0; at < sizes.size(); ++at) {
      const std::string& token = pattern[at];
      if (token == "-" || token[0] == '*') continue;
      const bool is_variable = token[0] >= 'A';
      if ((is_variable ? bound.try_emplace({sizes[at], token}, state[at]).first->second : token) !=
          state[at])
        return std::nullopt;
    }
    return bound;
  }

  [[nodiscard]] bool is_goal(const Tokens& state) const {
    return std::ranges::any_of(goals,
                               [&](const Tokens& goal) { return match(goal, state).has_value(); });
  }

  [[nodiscard]] Edges<Tokens> successors(const Tokens& state) const {
    Edges<Tokens> found;
    for (const Rule& rule : rules) {
      std::vector<Bindings> ways;
      if (const std::optional<Bindings> bound = match(rule.left, state)) ways = {*bound};
      for (std::size_t at = 0; at < sizes.size() && !ways.empty(); ++at) {
        const std::pair variable(sizes[at], rule.right[at]);
        if (variable.second[0] < 'A' || ways[0].contains(variable)) continue;
        for (const Bindings& way : std::exchange(ways, {})) {
          for (int value = 0; value < sizes[at]; ++value)
            ways.emplace_back(way)[variable] = std::to_string(value);
        }
      }
      for (const Bindings& way : ways) {
        Tokens& next = found.emplace_back(state, rule.cost).first;
        for (std::size_t at = 0; at < sizes.size(); ++at) {
          const std::string& token = rule.right[at];
          if (token != "-") next[at] = token[0] >= 'A' ? way.at({sizes[at], token}) : token;
        }
      }
    }
    return found;
  }

  [[nodiscard]] Dijkstra<Tokens> truth_from(const Tokens& start) const {
    return {start, [this](const Tokens& state) { return successors(state); },
            [this](const Tokens& state) { return is_goal(state); }};
  }

  /// Where a rule leaves a value untested, and from this start only ever meets one there, it gets
  /// an asterisk.
  void promise_what_holds(const Tokens& start) {
    const Dijkstra<Tokens> truth = truth_from(start);
    for (Rule& rule : rules) {
      std::vector<std::set<std::string>> met(sizes.size());
      for (const auto& [state, cost] : truth.states()) {
        for (std::size_t at = 0; at < sizes.size() && match(rule.left, state); ++at)
          met[at].insert(state[at]);
      }
      for (std::size_t at = 0; at < sizes.size(); ++at) {
        if (rule.left[at] == "-" && met[at].size() == 1) rule.left[at] = "*" + *met[at].begin();
      }
    }
  }

  [[nodiscard]] std::string text() const {
    std::string file = fmt::format("{}\n{}\n", sizes.size(), fmt::join(sizes, " "));
    for (const auto& [left, right, cost, label] : rules)
      file += fmt::format("{} => {} LABEL {} COST {}\n", fmt::join(left, " "),
                          fmt::join(right, " "), label, cost);
    for (const Tokens& goal : goals) file += fmt::format("GOAL {}\n", fmt::join(goal, " "));
    return file;
  }
};

/// Its rules test nothing, and only rearrange the values. Some of those may be equal, and the goal
/// may leave positions open.
inline RandomRules random_permuting_rules(Random& random, Tokens& start) {
  const std::size_t positions = 3 + random.below(5);
  RandomRules made{std::vector<int>(positions, static_cast<int>(positions))};
  const bool has_costs = random.below(4) == 0;
  std::vector<std::size_t> places(positions);
  std::iota(places.begin(), places.end(), 0);
  for (std::uint64_t count = 1 + random.below(3); count > 0; --count) {
    RandomRules::Rule rule{.left = Tokens(positions), .right = {}, .cost = 1};
    for (std::size_t at = 0; at < positions; ++at) rule.left[at] = fmt::format("V{}", at);
    rule.right = rule.left;
    if (has_costs) rule.cost = static_cast<Cost>(random.below(4));
    for (std::uint64_t swaps = 1 + random.below(3); swaps > 0; --swaps) {
      random.shuffle(places);
      std::swap(rule.right[places[0]], rule.right[places[1]]);
    }
    made.rules.push_back(std::move(rule));
  }
  const std::uint64_t kinds = random.below(2) == 0 ? positions : 2 + random.below(2);
  start.clear();
  for (std::size_t at = 0; at < positions; ++at) start.push_back(std::to_string(at % kinds));
  for (std::uint64_t count = random.below(4) == 0 ? 2 : 1; count > 0; --count) {
    Tokens& goal = made.goals.emplace_back(start);
    random.shuffle(goal);
    while (random.below(3) == 0) goal[random.below(positions)] = "-";
  }
  return made;
}

/// Its few live positions lie among idle ones, so that rules reach across vectors and words.
inline RandomRules random_rules(Random& random, Tokens& start) {
  const bool permutes = random.below(3) == 0;
  const std::size_t live = permutes ? 4 + random.below(3) : 2 + random.below(4);
  RandomRules made{std::vector<int>(random.below(3) == 0 ? 20 + random.below(30) : live, 5)};
  std::vector<std::size_t> places(made.sizes.size());
  std::iota(places.begin(), places.end(), 0);
  random.shuffle(places);
  places.resize(live);
  start.assign(made.sizes.size(), "4");
  for (std::size_t count = 0; const std::size_t at : places) {
    made.sizes[at] = static_cast<int>(permutes ? live : 2 + random.below(2));
    start[at] = std::to_string(permutes ? count++ : random.below(made.sizes[at]));
  }
  const Tokens dashes(made.sizes.size(), "-");
  const auto any_tokens = [&](std::uint64_t constants) {
    Tokens tokens = dashes;
    for (const std::size_t at : places) {
      const std::uint64_t kind = random.below(10);
      if (kind < constants + 3)
        tokens[at] = std::string(1, static_cast<char>('A' + random.below(3)));
      if (kind < constants) tokens[at] = std::to_string(random.below(made.sizes[at]));
    }
    return tokens;
  };
  const bool has_costs = random.below(2) == 0;
  for (std::uint64_t count = 2 + random.below(7); count > 0; --count) {
    RandomRules::Rule rule{any_tokens(2), any_tokens(2),
                           has_costs ? static_cast<Cost>(random.below(5)) : 1};
    if (permutes) {
      random.shuffle(places);
      const std::size_t cycle = 2 + random.below(2);
      rule.left = rule.right = dashes;
      for (std::size_t step = 0; step < cycle; ++step)
        rule.left[places[step]] = rule.right[places[(step + 1) % cycle]] =
            step == 0 && random.below(2) == 0 ? "0" : std::string(1, static_cast<char>('A' + step));
    }
    rule.label = std::array{"any", "any@1", "other"}.at(random.below(3));
    made.rules.push_back(std::move(rule));
  }
  for (std::uint64_t count = random.below(4) == 0 ? 2 : 1; count > 0; --count) {
    Tokens goal = start;
    random.shuffle(places);
    for (std::size_t value = 0; const std::size_t at : places)
      goal[at] = std::to_string(permutes ? value++ : random.below(made.sizes[at]));
    made.goals.push_back(random.below(3) == 0 ? any_tokens(5) : goal);
  }
  if (random.below(2) == 0) made.promise_what_holds(start);
  return made;
}

}  // namespace puzzlesolve::testing
