// The options that the command and the library share, and how they settle into a Request.
#pragma once

#include <deque>

#include "solver/solver_core.hpp"

namespace puzzlesolve {

struct RequestDraft {
  const PuzzleKind* kind = nullptr;
  std::unique_ptr<Budget> preparation;   ///< the source holds its memory there
  std::unique_ptr<PuzzleSource> source;  ///< it holds the puzzle's own settings

  Request request;
  Notation notation = Notation::blank;
  std::optional<std::string> moves;  ///< to verify, or to shorten
  bool review = false;
  std::vector<Method> methods;     ///< to compare
  std::vector<std::string> notes;  ///< about options that have no effect

  GenerateRequest generation;

  // These wait for `settle`:
  std::vector<const Algorithm*> algorithms;
  std::vector<const HeuristicKind*> heuristics;
  std::deque<CallersHeuristic> callers_heuristics;
  std::vector<double> weights;
  std::optional<double> time_limit;
  std::optional<double> checkpoint_seconds;
};

/// It gives the draft its puzzle. It returns the flags that fill it in: that puzzle's, and those
/// for all.
std::vector<Flag> begin_draft(RequestDraft& to, const PuzzleKind& kind);
/// It keeps those that apply to one of the actions.
void keep_flags_for(unsigned actions, std::vector<Flag>& flags);

/// Once all flags are set. It throws InputError.
void settle(RequestDraft& draft, unsigned action);

/// It gives the settled methods. Where the user left the choice to us, it adds the puzzle's
/// strongest heuristic, and ucs if moves have costs.
std::vector<Method> methods_to_compare(const RequestDraft& draft, const Puzzle& puzzle);

/// It opens the draft's source. The time that this takes counts against a single puzzle's limit. If
/// a limit strikes, the source has one job, which says so. The solver must outlive the source.
void open_source(RequestDraft& draft, SolverCore& solver, unsigned action,
                 const std::vector<std::string>& operands, const Budget& waiting,
                 std::function<void(std::string_view)> note);

}  // namespace puzzlesolve
