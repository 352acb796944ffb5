// What runs a stage of a Plan. This is where the choices made at run time become template
// arguments, once, outside the search loop.
#pragma once

#include <memory>

#include "model/context.hpp"
#include "model/request.hpp"

namespace puzzlesolve {

/// A space, a start and a method, ready to run.
class Engine {
 public:
  virtual ~Engine() = default;
  virtual Solution solve(Context& context) = 0;
  /// Whether a search that was stopped can go on from where it stood.
  [[nodiscard]] virtual bool can_resume() const { return false; }
  /// For IDA*'s subtrees, here or on behalf of another process.
  virtual std::unique_ptr<detail::SubtreeSearcher> searcher(Budget& /*budget*/) { return nullptr; }
  /// The heuristic's value at the start and after each move.
  [[nodiscard]] virtual std::vector<Cost> estimates(const std::vector<MoveCode>& moves,
                                                    const Budget& budget) const = 0;
};

/// Finds short solutions where a proof is out of reach.
class Approximator {
 public:
  virtual ~Approximator() = default;
  /// Quick, and fails only at a limit, which it throws. Returns the solution's length.
  virtual std::size_t find_any() = 0;
  /// Spends the effort, and completes `solution`, which holds the bound and the counts of the tries
  /// for a proof. A limit only ends the effort early.
  virtual void shorten(const Request& request, Solution& solution) = 0;
  [[nodiscard]] virtual Statistics counts() const = 0;
};

}  // namespace puzzlesolve
