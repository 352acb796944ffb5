// What the program around a solve lends to it: limits, threads, a checkpoint, other processes.
#pragma once

#include "common/method.hpp"
#include "puzzlesolve/detail/monitor.hpp"
#include "puzzlesolve/detail/subtree.hpp"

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

/// Where an IDA* search stands, and on which rung of `auto`'s ladder.
struct Bookmark {
  unsigned rung = 0;
  detail::IdaPosition position = {};
};

struct Context {
  detail::Monitor& monitor;
  unsigned threads = 1;
  std::atomic<int>* idle_cores = nullptr;  ///< shared by the solves of a batch
  bool wants_estimates = false;
  SearchTree* tree = nullptr;

  Bookmark from = {};
  std::function<void(const Bookmark&)> save = nullptr;
  double save_seconds = 1;

  unsigned remote_slots = 0;
  std::function<detail::SubtreeResult(unsigned rung, const detail::SubtreeJob&,
                                      const detail::Pulse&)>
      search_remotely = nullptr;
  std::function<void(Cost bound, std::uint64_t nodes)> on_subtree = nullptr;
};

}  // namespace puzzlesolve
