// What the Solver lends to the work on one puzzle.
#pragma once

#include "model/resources.hpp"
#include "model/solution.hpp"
#include "puzzlesolve/detail/parallel_ida/scheduler.hpp"

namespace puzzlesolve {

/// The first nodes that a search generated; for IDA*, those of its last iteration.
struct SearchTree {
  struct Node {
    std::size_t parent;
    MoveCode move;
    Cost g;
    Cost h;
  };
  std::size_t capacity = 0;
  std::vector<Node> nodes = {};  ///< the start comes first
  bool truncated = false;
};

struct Context {
  Budget& budget;
  Resources& resources;
  /// The threads, and for IDA* where to begin and who helps.
  detail::IdaSetup setup = {.threads = resources.settings.threads};
  SearchTree* tree = nullptr;
};

}  // namespace puzzlesolve
