#include "lloyd/solving/engines.hpp"

#include "lloyd/rules/move_automaton.hpp"
#include "lloyd/rules/packed_space.hpp"
#include "puzzlesolve/detail/space_parts.hpp"

namespace puzzlesolve::lloyd {

Estimator applicable(Estimator wanted, const Board& board) {
  if (wanted != Estimator::linear && wanted != Estimator::pdb) return wanted;
  if (board.has_repeats()) return Estimator::assignment;
  return board.is_classic() && has_tables(board.shape) ? wanted : Estimator::linear;
}

int automaton_depth(const Board& board, const Method& method) {
  if (method.prune != Prune::duplicates) return MoveAutomaton::parent_depth;
  if (board.shape.cells() <= 9) return 8;
  if (method.heuristic != Estimator::pdb) return 10;
  const int small_depth = board.shape.cells() <= 16 ? 8 : 12;
  return method.tier == Tier::small ? small_depth : small_depth + 2;
}

std::unique_ptr<Engine> make_engine(const Board& board, const Method& method, TableStore& store,
                                    detail::Monitor& monitor) {
  return PackedSpace::fits(board) ? make_packed_engine(board, method, store, monitor)
                                  : make_general_engine(board, method, store, monitor);
}

Solution run_engine(const Board& board, const Method& method, TableStore& store, Context& context) {
  const detail::Stopwatch clock;
  std::unique_ptr<Engine> engine;
  const Stop stop =
      detail::until_stopped([&] { engine = make_engine(board, method, store, context.monitor); });
  const double setup_seconds = clock.seconds();
  Solution solution;
  if (engine) {
    solution = engine->solve(context);
  } else {
    // What earlier rungs or runs have proved still stands.
    const detail::IdaPosition& position = context.from.position;
    solution.algorithm = name_in(algorithm_names, method.algorithm);
    solution.lower_bound = detail::Weighting(method.weight).lower_bound(position.bound);
    solution.statistics = {position.expanded, position.generated};
    solution.give_up(stop);
  }
  if (solution.heuristic == "pdb") {
    solution.statistics.peak_bytes += PatternTables::estimate_bytes(
        choose_partition(orient(board.shape, find_blank(board.goal)), method.tier));
  }
  solution.setup_seconds = setup_seconds;
  return solution;
}

}  // namespace puzzlesolve::lloyd
