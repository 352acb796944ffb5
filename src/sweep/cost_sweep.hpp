// Visits every state that some roots lead to, cheapest first, on all cores. It is Dijkstra's
// algorithm, with all states of one cost expanded together. Their order is the same on any number
// of threads.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "puzzlesolve/detail/storage/key_table.hpp"
#include "puzzlesolve/state_space.hpp"
#include "support/budget.hpp"

namespace puzzlesolve {

using detail::Key;

/// A state is `words` words, of which the last is never 0.
class SweptSpace {
 public:
  virtual ~SweptSpace() = default;

  /// It writes each neighbour, and after it the move's cost. It returns the end. Threads call it at
  /// once.
  virtual Key* expand(std::span<const Key> states, Key* neighbours) const = 0;

  std::size_t words = 1;
  std::size_t most_neighbours = 0;
  bool has_costs = false;  ///< otherwise every move costs 1
};

struct SweepLimits {
  std::uint64_t states = unlimited;
  std::uint64_t moves = unlimited;
};

struct SweepEnd {
  bool is_complete = true;
  Cost beyond = 0;  ///< otherwise no state that was not visited costs less
};

/// It gets states of one cost. Where moves may be free, that cost can come again.
using LayerVisitor = std::function<void(Cost, std::span<const Key>)>;

/// It throws at the budget's limits of time and memory.
SweepEnd sweep_by_cost(const SweptSpace& space, std::span<const Key> roots, SweepLimits limits,
                       unsigned threads, Budget& budget, const LayerVisitor& visit);

}  // namespace puzzlesolve
