// The table of algorithms. A row gives an algorithm its name, says what it takes, and calls it.
// Every puzzle, command and help text learns of it from here.
#pragma once

#include <puzzlesolve/dfs.hpp>
#include <puzzlesolve/ids.hpp>
#include <puzzlesolve/ucs.hpp>

#include <tuple>

#include "model/context.hpp"
#include "model/method.hpp"
#include "puzzlesolve/astar.hpp"
#include "puzzlesolve/bae.hpp"
#include "puzzlesolve/beam.hpp"
#include "puzzlesolve/bfs.hpp"
#include "puzzlesolve/bibfs.hpp"
#include "puzzlesolve/detail/descent.hpp"
#include "puzzlesolve/detail/solution_list.hpp"
#include "puzzlesolve/idastar.hpp"

namespace puzzlesolve::algorithms {

/// What a row is called with.
template <class Space, class H, class Filter>
struct Problem {
  detail::Search<Space>& search;
  const typename Space::State& start;
  const H& heuristic;
  const std::optional<H>& backward_heuristic;  ///< from the start to a state, if the puzzle has one
  const Method& method;
  // For algorithms that deepen:
  const detail::IdaTree<Space, H, Filter>& tree;
  const detail::SearcherFactory& searchers;
  const Context& context;
};

template <class Call>
struct Row : Algorithm {
  Call call;
};
template <class Call>
Row(Algorithm, Call) -> Row<Call>;

inline constexpr Row bfs{
    Algorithm{.name = "bfs", .takes_goal_test = true, .counts_moves = true},
    [](const auto& problem) {
      return detail::run_bfs(problem.search, problem.start,
                             problem.method.goal_test.value_or(GoalTest::generate),
                             problem.context.cores());
    },
};

inline constexpr Row dfs{
    Algorithm{.name = "dfs", .takes_goal_test = true, .proves = false},
    [](const auto& problem) {
      return detail::depth_first_graph(problem.search, problem.start,
                                       problem.method.goal_test.value_or(GoalTest::expand));
    },
};

inline constexpr Row ids{
    Algorithm{.name = "ids", .other_names = "iddfs", .prunes = true, .counts_moves = true},
    []<class Space, class H, class Filter>(const Problem<Space, H, Filter>& problem) {
      const ZeroHeuristic zero;
      const auto& tree = problem.tree;
      return detail::deepen(problem.search,
                            detail::IdaTree<Space, ZeroHeuristic, Filter>{
                                tree.space, tree.start, zero, detail::Weighting(),
                                tree.remembers_states, tree.filter, tree.observer, true});
    },
};

inline constexpr Row ucs{
    Algorithm{.name = "ucs", .other_names = "dijkstra"},
    [](const auto& problem) { return detail::uniform_cost(problem.search, problem.start); },
};

inline constexpr Row bibfs{
    Algorithm{.name = "bibfs", .counts_moves = true, .one_way = &bfs},
    []<Bidirectional Space, class H, class Filter>(const Problem<Space, H, Filter>& problem) {
      return detail::meet_in_the_middle(problem.search, problem.start);
    },
};

inline constexpr Row astar{
    Algorithm{
        .name = "astar", .other_names = "a*|a-star", .uses_heuristic = true, .takes_weight = true},
    [](const auto& problem) {
      return detail::run_astar(problem.search, problem.start, problem.heuristic,
                               detail::Weighting(problem.method.weight), problem.context.cores());
    },
};

inline constexpr Row idastar{
    Algorithm{.name = "idastar",
              .other_names = "ida*|ida-star",
              .uses_heuristic = true,
              .takes_weight = true,
              .prunes = true,
              .deepens = true},
    [](const auto& problem) {
      return detail::run_idastar(problem.search, problem.tree, problem.searchers,
                                 problem.context.setup, problem.context.solution_within);
    },
};

inline constexpr Row bae{
    Algorithm{.name = "bae", .other_names = "bae*", .uses_heuristic = true, .one_way = &astar},
    []<Bidirectional Space, class H, class Filter>(const Problem<Space, H, Filter>& problem) {
      const auto zero = [](const typename Space::State&) { return Cost{0}; };
      return problem.backward_heuristic
                 ? detail::bidirectional_astar(problem.search, problem.start, problem.heuristic,
                                               *problem.backward_heuristic)
                 : detail::bidirectional_astar(problem.search, problem.start, problem.heuristic,
                                               zero);
    },
};

inline constexpr Row greedy{
    Algorithm{.name = "greedy", .uses_heuristic = true, .proves = false},
    [](const auto& problem) {
      return detail::run_astar(problem.search, problem.start, problem.heuristic,
                               detail::Weighting::greedy());
    },
};

inline constexpr Row beam{
    Algorithm{.name = "beam",
              .uses_heuristic = true,
              .takes_width = true,
              .counts_moves = true,
              .proves = false},
    [](const auto& problem) {
      return detail::beam_search(problem.search, problem.start, problem.heuristic,
                                 problem.method.beam_width.value_or(Options().beam_width));
    },
};

/// The rows that a user can name, in the order of the help.
inline constexpr auto named =
    std::tie(bfs, bibfs, astar, idastar, greedy, beam, bae, dfs, ids, ucs);

/// For plans alone: greedy search under a heuristic that is known to be exact.
inline constexpr Row descent{
    Algorithm{.name = "greedy", .uses_heuristic = true},
    [](const auto& problem) {
      return detail::descend_exactly(problem.search, problem.start, problem.heuristic);
    },
};

/// For the Solver alone: passes each solution to the Listing.
inline constexpr Row listing{
    Algorithm{.name = "listing", .uses_heuristic = true},
    []<class Space, class H, class Filter>(const Problem<Space, H, Filter>& problem) {
      const Listing& wanted = *problem.context.listing;
      detail::list_solutions(problem.search, problem.tree, wanted.optimum,
                             wanted.has_many_ways || problem.tree.remembers_states,
                             [&](std::vector<MoveCode>&& moves) {
                               return wanted.visit(std::move(moves),
                                                   problem.search.result.statistics);
                             });
      return detail::MaybeMoves<Space>();
    },
};

inline constexpr auto all = std::tuple_cat(named, std::tie(descent, listing));

}  // namespace puzzlesolve::algorithms
