// Both ends of the requests that go to other processes: search this subtree, or solve this board.
// Every process has the same command line, so a request need not carry the method.
#pragma once

#include "cluster/cluster.hpp"
#include "common/puzzle.hpp"
#include "jobs/resources.hpp"

namespace puzzlesolve::cli {

/// Lets the IDA* searches under this context hand subtrees to the cluster.
void lend_cluster(Cluster& cluster, const Puzzle& puzzle, Context& context);

Solution solve_remotely(Cluster& cluster, const Puzzle& puzzle, unsigned first_rung);

/// None if the command line is bad or is no solve; the leader alone then deals with it.
unsigned threads_to_offer(const std::vector<std::string>& words);

/// Answers both kinds of request until the leader is done.
void serve_requests(Cluster& cluster, const std::vector<std::string>& words);

}  // namespace puzzlesolve::cli
