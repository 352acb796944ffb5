// A space, a start and a heuristic, ready to run under any named algorithm. This is where the
// choices made at run time become template arguments, once, outside the search loop.
#pragma once

#include <memory>

#include "common/context.hpp"

namespace puzzlesolve {

class Engine {
 public:
  virtual ~Engine() = default;
  /// IDA* begins at `context.from`.
  virtual Solution solve(Context& context) = 0;
  virtual std::unique_ptr<detail::SubtreeSearcher> searcher(detail::Monitor& monitor) = 0;
  /// The heuristic's value at the start and after each move.
  [[nodiscard]] virtual std::vector<Cost> estimates(const std::vector<MoveCode>& moves) const = 0;
};

}  // namespace puzzlesolve
