// What every search returns.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "puzzlesolve/state_space.hpp"

namespace puzzlesolve {

enum class Status : std::uint8_t {
  solved,
  unsolvable,  ///< proved
  limit,       ///< gave up; nothing is claimed about solvability
};

/// It says why a search gave up or, with a solution in hand, stopped shortening it.
enum class Stop : std::uint8_t { none, time, memory, nodes, cancelled, dead_end };

struct Statistics {
  std::uint64_t expanded = 0;   ///< states whose moves were listed
  std::uint64_t generated = 0;  ///< successors, without the start and pruned moves
  double seconds = 0;
  std::uint64_t peak_bytes = 0;  ///< of the search's own tables, queues and stacks
  /// This is the most nodes that waited at once; for iterative deepening, the longest path.
  std::uint64_t max_frontier = 0;
  std::uint64_t max_depth = 0;  ///< of a generated node
};

template <class Move>
struct Result {
  Status status = Status::limit;
  Stop stop = Stop::none;
  std::string reason;  ///< in words, unless solved
  std::vector<Move> moves;
  bool optimal = false;  ///< proved, given a heuristic that never overestimates
  Cost lower_bound = 0;  ///< no solution costs less
  Statistics statistics;
  Cost cost = 0;  ///< of the moves: their number, unless the space has costs

  [[nodiscard]] bool solved() const { return status == Status::solved; }
  [[nodiscard]] Cost length() const { return static_cast<Cost>(moves.size()); }
};

}  // namespace puzzlesolve
