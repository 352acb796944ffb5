// Solves jobs by one method, with the checkpoint and the cluster if there are any. Thread-safe.
#pragma once

#include "cluster/cluster.hpp"
#include "jobs/checkpoint.hpp"
#include "jobs/resources.hpp"

namespace puzzlesolve::cli {

struct Solver {
  struct Task {
    const Puzzle& puzzle;
    std::uint64_t index = 0;  ///< in the input
    unsigned first_rung = 0;
    bool remote = false;                     ///< solve it in another process
    std::atomic<int>* idle_cores = nullptr;  ///< in a batch
    SearchTree* tree = nullptr;
  };

  [[nodiscard]] Solution solve(const Task& task) const;

  Method method;
  Resources& resources;
  bool explains = false;
  Checkpoint* checkpoint = nullptr;
  Cluster* cluster = nullptr;
};

}  // namespace puzzlesolve::cli
