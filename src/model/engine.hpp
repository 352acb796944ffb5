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

/// Finds short solutions where a proof is out of reach. Its work throws at a limit, and the best
/// solution so far is kept.
class Approximator {
 public:
  virtual ~Approximator() = default;

  /// Comes first, and is quick.
  virtual void find_any() = 0;
  /// Takes on a solution from elsewhere, if that is shorter.
  virtual void adopt(const std::vector<MoveCode>& moves) = 0;
  /// Nodes that were spent elsewhere, and that the limit covers too.
  virtual void count_against_limit(std::uint64_t nodes) = 0;
  /// Spends a fixed effort. It ends early at `lower_bound`, as `improve` does.
  virtual void shorten(std::optional<std::size_t> width, Cost lower_bound) = 0;
  /// Spends the budget's time.
  virtual void improve(Cost lower_bound) = 0;
  /// Looks for a solution this short, with a small part of the effort that a proof would take.
  virtual void try_for(Cost length) = 0;

  /// Of the best solution so far.
  [[nodiscard]] virtual Cost length() const = 0;
  [[nodiscard]] virtual Cost cost() const = 0;
  /// The moves, their names and the counts, without a verdict.
  [[nodiscard]] virtual Solution result() const = 0;
};

}  // namespace puzzlesolve
