// What runs a stage of a Plan. This is where the choices made at run time become template
// arguments, once, outside the search loop.
#pragma once

#include <memory>

#include "model/context.hpp"
#include "model/heuristic_check.hpp"
#include "model/request.hpp"

namespace puzzlesolve {

/// This is a space, a start and a method, ready to run.
class Engine {
 public:
  virtual ~Engine() = default;
  virtual Solution solve(Context& context) = 0;
  /// It tells whether a search that was stopped can go on from where it stood.
  [[nodiscard]] virtual bool can_resume() const { return false; }
  /// It searches IDA*'s subtrees, here or on behalf of another process.
  virtual std::unique_ptr<detail::SubtreeSearcher> searcher(Budget& /*budget*/) { return nullptr; }
  /// It gives the heuristic's value at the start and after each move.
  [[nodiscard]] virtual std::vector<Cost> estimates(const std::vector<MoveCode>& moves,
                                                    const Budget& budget) const = 0;
  /// It tries its method's own heuristic on all that the start can reach. It throws at a limit.
  [[nodiscard]] virtual std::optional<Flaw> find_flaw(Budget& /*budget*/) const {
    throw std::logic_error("this engine takes no heuristic of a caller's");
  }
};

}  // namespace puzzlesolve
