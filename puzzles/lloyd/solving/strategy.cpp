#include "lloyd/solving/strategy.hpp"

#include <cmath>

#include "common/words.hpp"
#include "lloyd/heuristics/assignment.hpp"
#include "lloyd/heuristics/linear_conflict.hpp"
#include "lloyd/large/short_solution.hpp"
#include "lloyd/rules/general_space.hpp"
#include "lloyd/solving/ladder.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// The decimal logarithm of the number of ways to arrange the tiles.
double arrangement_digits(const Board& board) {
  std::vector<int> seen(board.goal.size() + 1);
  double digits = 0;
  int placed = 0;
  for (const Tile tile : board.goal) digits += std::log10(1.0 * ++placed / ++seen[tile]);
  return digits;
}

/// Many ways lead to each state where blanks or tiles are alike, and only A* notices them all.
bool suits_astar(const Board& board) {
  if (board.blanks() != 1) return true;
  return board.has_repeats() && (board.shape.cells() > 16 || arrangement_digits(board) < 10.5);
}

/// A classic 4x4 board, and anything easier.
bool always_proved(const Board& board) {
  if (board.shape.is_line()) return true;
  if (board.shape.cells() <= 16 && board.blanks() == 1) return true;
  return arrangement_digits(board) < (board.shape.cells() <= 16 ? 11 : 7);
}

Solution run_named(const Board& board, const Method& method, TableStore& store, Context& context) {
  const Method chosen = method_on_rung(board, method, 0);
  Solution solution = run_engine(board, chosen, store, context);
  if (chosen.heuristic != method.heuristic && !solution.heuristic.empty()) {
    solution.notes.push_back(concat(name_in(estimator_names, method.heuristic),
                                    " needs distinct tiles",
                                    method.heuristic == Estimator::pdb
                                        ? ", one blank, two rows and columns, and at most 25 cells"
                                        : "",
                                    ", so ", solution.heuristic, " ran"));
  }
  return solution;
}

Solution prove_by_astar(const Board& board, const Method& automatic, bool brief, TableStore& store,
                        Context& context) {
  Method method = automatic;
  method.algorithm = Algorithm::astar;
  method.heuristic = applicable(Estimator::linear, board);
  method.weight = 1;
  const int cells = board.shape.cells();
  const std::uint64_t effort = cells <= 16 ? 20'000'000 : 30'000'000 / (cells + 60);
  Solution solution = context.monitor.within({.nodes = brief ? effort : unlimited}, [&] {
    return run_engine(board, method, store, context);
  });
  if (brief || solution.stop != Stop::memory) return solution;

  Context deepening = context;
  deepening.from.position.bound = std::max(context.from.position.bound, solution.lower_bound);
  Solution deeper = climb_ladder(board, automatic, false, store, deepening);
  deeper.statistics.seconds += solution.statistics.seconds;
  return deeper;
}

Solution prove(const Board& board, const Method& method, bool brief, TableStore& store,
               Context& context) {
  return suits_astar(board) ? prove_by_astar(board, method, brief, store, context)
                            : climb_ladder(board, method, brief, store, context);
}

Cost first_bound(const Board& board) {
  const GeneralSpace::State start = GeneralSpace::state_of(board.start);
  return board.has_repeats() ? Assignment(board)(start) : LinearConflict(board)(start);
}

/// A quick solution comes first, so that a limit never leaves the user with none.
Solution prove_or_shorten(const Board& board, const Method& method, TableStore& store,
                          Context& context) {
  const detail::Stopwatch clock;
  Solution solution;
  solution.lower_bound = first_bound(board);
  ShortSolver solver(board, store, context);
  const Stop early_stop = detail::until_stopped([&] { solver.find_any(); });

  // A search holds a board for every move of its path, which rules out the far-off large ones.
  constexpr Cost most_cells_on_path = 8'000'000;
  if (early_stop == Stop::none && solution.lower_bound * board.shape.cells() < most_cells_on_path) {
    Context brief = context;
    brief.save = nullptr;
    brief.from = {};
    Solution proof = context.monitor.within({.nodes = solver.effort().nodes_left()}, [&] {
      return prove(board, method, true, store, brief);
    });
    // A batch must not climb to tables that a brief try would not build.
    proof.climb = {};
    if (proof.solved()) return proof;
    proof.lower_bound = std::max(proof.lower_bound, solution.lower_bound);
    solution = std::move(proof);
  }
  if (early_stop == Stop::none) {
    solver.shorten(method, solution);
  } else {
    solution.algorithm = "staged";
    solution.statistics = solver.effort().counts;
    solution.give_up(early_stop);
  }
  solution.statistics.seconds = clock.seconds() - solution.setup_seconds;
  solution.statistics.peak_bytes = context.monitor.memory().peak();
  if (context.wants_estimates && solution.solved()) {
    const Method manhattan{.algorithm = Algorithm::greedy};
    solution.estimates =
        make_engine(board, manhattan, store, context.monitor)->estimates(solution.moves);
  }
  return solution;
}

}  // namespace

Method method_on_rung(const Board& board, const Method& method, unsigned rung) {
  if (method.algorithm == Algorithm::automatic) return rung_method(board, method, rung);
  Method chosen = method;
  chosen.heuristic = applicable(method.heuristic, board);
  return chosen;
}

Solution solve_board(const Board& board, const Method& method, TableStore& store,
                     Context& context) {
  Solution solution;
  const bool must_prove = method.must_prove || board.start == board.goal;
  if (method.algorithm != Algorithm::automatic) {
    solution = run_named(board, method, store, context);
  } else if (must_prove || always_proved(board)) {
    solution = prove(board, method, false, store, context);
  } else {
    solution = prove_or_shorten(board, method, store, context);
  }
  // A search that was stopped early, or had a weak heuristic, may know less than this.
  if (solution.status == Status::limit)
    solution.lower_bound = std::max(solution.lower_bound, first_bound(board));
  return solution;
}

}  // namespace puzzlesolve::lloyd
