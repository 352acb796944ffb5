// The fields of each record that is stored in a checkpoint or sent to another process, in order.
// One list serves a ByteWriter and a ByteReader. The first two are part of the checkpoint format.
#pragma once

#include "common/bytes.hpp"
#include "common/context.hpp"

namespace puzzlesolve::cli {

template <class Coder, class SolutionType>
void code_solution(Coder& coder, SolutionType& solution) {
  auto& counts = solution.statistics;
  coder(solution.status, solution.stop, solution.reason, solution.moves, solution.optimal,
        solution.lower_bound);
  coder(counts.expanded, counts.generated, counts.seconds, counts.peak_bytes);
  coder(solution.algorithm, solution.heuristic, solution.kernel, solution.threads,
        solution.setup_seconds, solution.notes, solution.estimates);
  coder(solution.climb.rung, solution.climb.nodes, solution.climb.next_rung,
        solution.climb.nodes_worth_next_rung);
}

template <class Coder, class BookmarkType>
void code_bookmark(Coder& coder, BookmarkType& bookmark) {
  auto& at = bookmark.position;
  coder(bookmark.rung, at.bound, at.next_bound, at.next_node, at.generated, at.expanded,
        at.generated_before_bound, at.previous_iteration);
}

template <class Coder, class JobType>
void code_subtree_job(Coder& coder, JobType& job) {
  coder(job.root, job.bound, job.node_cap);
}

template <class Coder, class ResultType>
void code_subtree_result(Coder& coder, ResultType& result) {
  coder(result.end, result.in_order, result.generated, result.expanded, result.next_bound,
        result.to_goal);
}

}  // namespace puzzlesolve::cli
