// The work on one puzzle: the pre-check, its Plan stage by stage, and the replay.
#pragma once

#include "model/puzzle.hpp"

namespace puzzlesolve {

class OtherRanks;

/// Where an IDA* search stands, and on which level of its plan.
struct ResumePoint {
  unsigned level = 0;
  detail::IdaPosition position = {};
};

struct Task {
  const Puzzle& puzzle;
  const Request& request;
  Context context;
  ResumePoint from = {};
  /// It is called every `context.setup.position_seconds`, and at a limit.
  std::function<void(const ResumePoint&)> save = nullptr;
  OtherRanks* ranks = nullptr;
  /// It hears that the solution's last stage will be on this level, or on a higher one.
  std::function<void(unsigned)> on_climb = nullptr;

  [[nodiscard]] Solution run();

  /// A checkpoint or a message has only the names of what found a solution. This adds the method.
  void recall_method(Solution& stored) const;
  /// It passes on the solutions that are as good as a proved one, as many as the request asks for.
  /// At a limit, a last one says so.
  void list_solutions(const Solution& proof, const std::function<void(Solution)>& visit);

  /// It replays a solution from anywhere, and adds the estimates if they are wanted. It gives the
  /// solution up if the limits do not allow that. It throws std::logic_error if its moves do not
  /// solve the puzzle.
  void complete(Solution& solution);
};

Solution run_stages(const Task& task, const std::vector<Stage>& stages);

Solution approximate(const Task& task, const Plan& plan);

}  // namespace puzzlesolve
