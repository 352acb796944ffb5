// The table of algorithms. A row gives an algorithm its name, says what it takes, and calls it.
// Every puzzle, command and help text learns of it from here.
#pragma once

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
#include "puzzlesolve/dfs.hpp"
#include "puzzlesolve/idastar.hpp"
#include "puzzlesolve/ids.hpp"
#include "puzzlesolve/ucs.hpp"

namespace puzzlesolve::algorithms {

/// This is what a row is called with.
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

/// This estimates 0 where there is no heuristic, so that bae is compiled once for both cases.
template <class Space, class H>
struct OrZero {
  const Space& space;
  const std::optional<H>& heuristic;

  Cost operator()(const typename Space::State& state) const {
    return heuristic ? (*heuristic)(state) : 0;
  }
  [[nodiscard]] Cost after(const typename Space::State& state, MoveCode move, Cost before) const {
    return heuristic ? detail::estimate_after(space, *heuristic, state, move, before) : 0;
  }
  [[nodiscard]] Cost cost(Cost estimate) const {
    return heuristic ? detail::cost_of(*heuristic, estimate) : 0;
  }
};

inline constexpr Row bae{
    Algorithm{.name = "bae", .other_names = "bae*", .uses_heuristic = true, .one_way = &astar},
    []<Bidirectional Space, class H, class Filter>(const Problem<Space, H, Filter>& problem) {
      const OrZero<Space, H> to_start{problem.search.space, problem.backward_heuristic};
      return detail::bidirectional_astar(problem.search, problem.start, problem.heuristic,
                                         to_start);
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

/// These are the rows that a user can name, in the order of the help.
inline constexpr auto named =
    std::tie(bfs, bibfs, astar, idastar, greedy, beam, bae, dfs, ids, ucs);

/// This greedy search is for plans alone, under a heuristic that is known to be exact.
inline constexpr Row descent{
    Algorithm{.name = "greedy", .uses_heuristic = true},
    [](const auto& problem) {
      return detail::descend_exactly(problem.search, problem.start, problem.heuristic);
    },
};

/// This row is for the Solver alone, and passes each solution to the Listing.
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
inline constexpr auto only_idastar = std::tie(idastar);
inline constexpr auto only_descent = std::tie(descent);

}  // namespace puzzlesolve::algorithms
