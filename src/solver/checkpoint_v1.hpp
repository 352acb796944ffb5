// Version 1 of a checkpoint's key and entries. It is frozen: what is added to a Request or a
// Solution is not added here, or enters the key only where it is not the default.
//
// One list of fields serves a ByteWriter and a ByteReader.
#pragma once

#include "model/request.hpp"
#include "solver/task.hpp"
#include "support/bytes.hpp"
#include "support/words.hpp"

namespace puzzlesolve::checkpoint_v1 {

static_assert(Status::limit == Status{2} && Stop::dead_end == Stop{5}, "files hold these numbers");

/// It gives the request in words, for a checkpoint to recognise it by.
inline std::string key_of(const Request& request) {
  const Method& method = request.method;
  std::string key = format_text("--algo {}", method.algorithm->name);
  if (method.is_automatic()) {
    if (request.must_prove) key += " --optimal";
    if (request.improve_seconds > 0) key += format_text(" --improve {:f}", request.improve_seconds);
  } else {
    key += method.heuristic->options.empty()
               ? format_text(" --h {}", method.heuristic->name)
               : format_text(" --h {} {}", method.heuristic->name, method.heuristic->options);
  }
  if (method.prune)
    key += method.prune == Prune::parent ? " --prune parent" : " --prune duplicates";
  if (method.weight > 1) key += format_text(" --weight {:f}", method.weight);
  if (method.beam_width) key += format_text(" --beam-width {}", *method.beam_width);
  if (method.goal_test)
    key += method.goal_test == GoalTest::expand ? " --goal-test expand" : " --goal-test generate";
  return key;
}

template <class Coder, class SolutionType>
void code_solution(Coder& coder, SolutionType& solution) {
  auto& counts = solution.statistics;
  auto& last = solution.last_stage;
  std::vector<Cost> estimates;  // they are worked out anew
  coder(solution.status, solution.stop, solution.reason, solution.moves, solution.optimal,
        solution.lower_bound);
  coder(counts.expanded, counts.generated, counts.seconds, counts.peak_bytes);
  coder(solution.algorithm, solution.heuristic, solution.kernel, solution.threads,
        solution.setup_seconds, solution.notes, estimates);
  coder(last.level, last.nodes, last.next_level, last.node_budget);
}

/// They may follow a solution; the first release wrote none.
template <class Coder, class SolutionType>
void code_depths(Coder& coder, SolutionType& solution) {
  coder(solution.statistics.max_frontier, solution.statistics.max_depth);
}

template <class Coder, class PointType>
void code_resume_point(Coder& coder, PointType& point) {
  auto& at = point.position;
  coder(point.level, at.bound, at.next_bound, at.next_node, at.generated, at.expanded,
        at.generated_before_bound, at.previous_iteration);
}

}  // namespace puzzlesolve::checkpoint_v1
