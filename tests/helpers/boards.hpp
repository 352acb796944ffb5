// Boards for tests, and slow, plain ways to learn the truth about them that share no code with the
// solver.
#pragma once

#include <map>
#include <queue>

#include "helpers/reading.hpp"
#include "model/algorithms.hpp"
#include "puzzles/lloyd/heuristics/kinds.hpp"
#include "puzzles/lloyd/lloyd.hpp"
#include "solver/solver_core.hpp"
#include "support/random.hpp"
#include "support/words.hpp"

namespace puzzlesolve::testing {

/// The boards one slide away, with the blank going up, left, right and down.
inline std::vector<lloyd::Cells> neighbours_of(const lloyd::Cells& cells, int width) {
  std::vector<lloyd::Cells> next;
  const auto count = static_cast<int>(cells.size());
  for (int cell = 0; cell < count; ++cell) {
    if (cells[cell] != 0) continue;
    for (const int other : {cell - width, cell % width > 0 ? cell - 1 : -1,
                            cell % width < width - 1 ? cell + 1 : -1, cell + width}) {
      if (other < 0 || other >= count || cells[other] == 0) continue;
      lloyd::Cells& moved = next.emplace_back(cells);
      std::swap(moved[cell], moved[other]);
    }
  }
  return next;
}

/// The distance of every state that `neighbours` leads to from `root`.
template <class State, class Neighbours>
std::map<State, int> distances_from(const State& root, Neighbours&& neighbours) {
  std::map<State, int> distances = {{root, 0}};
  for (std::queue<State> waiting({root}); !waiting.empty(); waiting.pop()) {
    const int next_distance = distances.at(waiting.front()) + 1;
    for (const State& next : neighbours(waiting.front())) {
      if (distances.emplace(next, next_distance).second) waiting.push(next);
    }
  }
  return distances;
}

inline std::map<lloyd::Cells, int> distances_to_goal(const lloyd::Board& board) {
  return distances_from(board.goal, [&](const lloyd::Cells& cells) {
    return neighbours_of(cells, board.shape.width);
  });
}

inline lloyd::Board solved_board(const std::string& goal) {
  return lloyd::goal_board({.goal = record_in(goal, {.is_goal = true}).start}, std::nullopt);
}

/// Distinct tiles, with the blank on the given cell.
inline lloyd::Board board_with_blank_at(lloyd::Shape shape, int blank_cell) {
  lloyd::Board board = lloyd::numbered_board(shape, lloyd::NamedGoal::first);
  std::rotate(board.goal.begin(), board.goal.begin() + 1, board.goal.begin() + blank_cell + 1);
  board.start = board.goal;
  return board;
}

/// A random walk from the goal that does not turn back unless it must.
inline lloyd::Board scrambled(lloyd::Board board, int steps, Random& random) {
  board.start = board.goal;
  for (lloyd::Cells previous; steps > 0; --steps) {
    std::vector<lloyd::Cells> next = neighbours_of(board.start, board.shape.width);
    if (next.size() > 1) std::erase(next, previous);
    if (next.empty()) break;
    previous = std::exchange(board.start, next[random.below(next.size())]);
  }
  return board;
}

/// All tests share its tables, in memory.
inline Resources& shared_resources() {
  static Resources resources({.threads = 2});
  return resources;
}

inline Solution solve_puzzle(const Puzzle& puzzle, const Request& request, unsigned threads = 1,
                             const Watch& watch = {}) {
  Budget budget({.limits = request.limits});
  Task task{puzzle, request, {budget, shared_resources(), {.threads = threads}, watch}};
  Solution solution = task.run();
  task.complete(solution);
  return solution;
}

/// It takes each step of the puzzle's Approximator, without any proof, and replays the result. It
/// gives the cost of the solution, if one was found.
inline std::optional<Cost> approximated_cost(const Puzzle& puzzle) {
  Budget budget{Options()};
  Context context{budget, shared_resources()};
  BestSoFar best{{budget}};
  const std::unique_ptr<Approximator> approximator = puzzle.planner().approximator(best, context);
  approximator->find_any();
  if (!best.has_solution()) return std::nullopt;
  if (best.may_improve()) approximator->try_beam(8);
  if (best.may_improve()) approximator->try_stretches(20, 8);
  const std::unique_ptr<Playback> playback = puzzle.playback();
  for (const MoveCode move : best.moves) {
    if (const auto fault = playback->play(move)) throw std::logic_error(*fault);
  }
  if (!playback->at_goal() || playback->cost() != best.cost)
    throw std::logic_error("the moves miss the goal, or have another cost");
  return best.cost;
}

inline Solution solve_board(const lloyd::Board& board, const Method& method, unsigned threads = 1,
                            Limits limits = {}) {
  return solve_puzzle(*lloyd::make_puzzle(board), {.method = method, .limits = limits}, threads);
}

/// Every way to get a proved shortest solution with these heuristics.
inline std::vector<Method> optimal_methods(const std::vector<const HeuristicKind*>& kinds) {
  std::vector<Method> methods;
  for (const Algorithm* algorithm : named_algorithms()) {
    if (!algorithm->proves) continue;
    for (const HeuristicKind* kind : kinds) {
      methods.push_back({algorithm, kind});
      if (algorithm->prunes) methods.push_back({algorithm, kind, Prune::duplicates});
      if (!algorithm->uses_heuristic) break;
    }
  }
  return methods;
}

/// Sanitizers slow everything many times over, so exhaustive tests then take a sample.
#ifdef PUZZLESOLVE_SANITIZED
inline constexpr bool sanitized = true;
#else
inline constexpr bool sanitized = false;
#endif

}  // namespace puzzlesolve::testing
