// What an Answer was made from.
#pragma once

#include <memory>
#include <utility>

#include "formats/record.hpp"
#include "library/call.hpp"
#include "model/moves/written_moves.hpp"

namespace puzzlesolve {

struct Answer::Source {
  Outcome outcome;
  Notation notation;

  static Answer answer_for(const Job& job, Solution solution, const Call& call) {
    if (job.stop != Stop::none) solution.give_up(job.stop);
    Answer answer;
    static_cast<Result<std::string>&>(answer) = {
        solution.status,  solution.stop,        reason_of(job, solution), {},
        solution.optimal, solution.lower_bound, solution.statistics,      solution.cost};
    answer.is_bad_input = !job.puzzle && job.stop == Stop::none;
    if (job.puzzle) {
      MoveNamer namer(*job.puzzle, call.notation);
      answer.moves.reserve(solution.moves.size());
      for (const MoveCode move : solution.moves) answer.moves.push_back(namer.next(move));
    }
    if (call.has_own_space()) answer.states = solution.moves;
    answer.algorithm = solution.algorithm;
    answer.heuristic = solution.heuristic;
    for (const auto* notes : {&call.notes, &job.notes, &std::as_const(solution.notes)})
      answer.notes.insert(answer.notes.end(), notes->begin(), notes->end());
    answer.source_ = std::make_shared<Source>(Source{{job, std::move(solution)}, call.notation});
    return answer;
  }
};

}  // namespace puzzlesolve
