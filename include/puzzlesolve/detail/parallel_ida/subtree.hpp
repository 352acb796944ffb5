// The contract between IDA*'s scheduler and whatever searches a subtree for it. It names nodes by
// their paths, so the scheduler, checkpoints and other processes need not know the puzzle.
#pragma once

#include <functional>
#include <limits>
#include <vector>

#include "puzzlesolve/state_space.hpp"

namespace puzzlesolve::detail {

inline constexpr Cost no_bound = std::numeric_limits<Cost>::max();

/// It lists from the start, the index of each move in `moves(state)`.
using Path = std::vector<std::uint32_t>;

struct SubtreeJob {
  Path root;
  Cost bound = 0;
  std::uint64_t node_cap = 0;
};

enum class SubtreeEnd : std::uint8_t {
  exhausted,  ///< it holds no goal within the bound
  goal,
  capped,     ///< it has more nodes than the cap
  abandoned,  ///< `keep_going` said to stop
};

struct SubtreeResult {
  SubtreeEnd end = SubtreeEnd::exhausted;
  /// This tells whether nodes were taken in the textbook's order. If so, the counts are exact even
  /// when the search ended early, and `to_goal` is set. A vector kernel keeps an order of its own.
  bool in_order = true;
  std::uint64_t generated = 0;  ///< below the root
  std::uint64_t expanded = 0;
  Cost next_bound = no_bound;  ///< the least f beyond the bound
  Path to_goal = {};           ///< from the start
  std::uint64_t deepest = 0;   ///< of a generated node, from the start; a kernel does not tell
};

/// It is called every so often with the nodes generated so far. It returns whether to go on.
using KeepGoing = std::function<bool(std::uint64_t)>;

struct Branch {
  std::uint32_t index;
  Cost f;
  bool is_goal;
};

/// Each thread has its own.
class SubtreeSearcher {
 public:
  virtual ~SubtreeSearcher() = default;
  /// It gives the children of a node that pruning leaves, in order.
  virtual std::vector<Branch> branches(const Path& node) = 0;
  /// The job's root is within the bound, and is no goal.
  virtual SubtreeResult search(const SubtreeJob& job, const KeepGoing& keep_going) = 0;
};

/// This is a point in the textbook's order, from which a search can go on.
struct IdaPosition {
  Cost bound = 0;
  Cost next_bound = no_bound;
  Path next_node = {};  ///< everything before it is counted
  std::uint64_t generated = 0;
  std::uint64_t expanded = 0;
  std::uint64_t generated_before_bound = 0;
  std::uint64_t previous_iteration = 0;  ///< its nodes, to size this iteration's subtrees
};

}  // namespace puzzlesolve::detail
