#include "puzzlesolve/solver.hpp"

#include "formats/comparison.hpp"
#include "formats/player.hpp"
#include "formats/record.hpp"
#include "formats/steps.hpp"
#include "library/call.hpp"
#include "model/written_moves.hpp"
#include "puzzles/lloyd/lloyd.hpp"
#include "puzzles/lloyd/variants/heuristic_check.hpp"
#include "solver/experience.hpp"
#include "solver/generation.hpp"
#include "support/errors.hpp"
#include "support/machine.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

Format format_named(std::string_view name, const std::string& choices) {
  const Flag flag{"format", choices, action::any, Topic::output, "", nullptr};
  const std::string_view chosen = flag.choices()[FlagValue(flag, std::string(name)).choice()];
  return static_cast<Format>(std::find(format_names.begin(), format_names.end(), chosen) -
                             format_names.begin());
}

/// `Stopped` never leaves the library.
template <class Work>
void to_the_end(Work&& work) {
  if (const Stop stop = until_stopped(work); stop != Stop::none) throw OutOfReach(describe(stop));
}

}  // namespace

struct Answer::Source {
  Outcome outcome;
  Notation notation;

  static Answer answer_for(const Job& job, Solution solution, const Call& call) {
    Answer answer;
    static_cast<Result<std::string>&>(answer) = {
        solution.status,  solution.stop,        reason_of(job, solution), {},
        solution.optimal, solution.lower_bound, solution.statistics,      solution.cost};
    MoveNamer namer(*job.puzzle, call.notation);
    answer.moves.reserve(solution.moves.size());
    for (const MoveCode move : solution.moves) answer.moves.push_back(namer.next(move));
    answer.algorithm = solution.algorithm;
    answer.heuristic = solution.heuristic;
    for (const auto* notes : {&call.notes, &job.notes, &std::as_const(solution.notes)})
      answer.notes.insert(answer.notes.end(), notes->begin(), notes->end());
    answer.source_ = std::make_shared<Source>(Source{{job, std::move(solution)}, call.notation});
    return answer;
  }
};

std::string Answer::text(std::string_view format) const {
  const Format chosen = format_named(format, "steps|moves|json|csv|html");
  if (!source_) throw InputError("this answer is not a solver's");
  const auto& [outcome, notation] = *source_;
  TextWriter writer;
  if (chosen == Format::html) {
    write_player(outcome, notation, writer);
  } else if (chosen == Format::moves) {
    write_moves(*outcome.job.puzzle, outcome.solution.moves, notation, writer);
  } else if (chosen != Format::steps) {
    RecordWriter(writer, chosen == Format::json, notation).write(outcome.job, outcome.solution);
  } else if (outcome.solved()) {
    write_steps(outcome, notation, {}, writer);
  } else {
    writer << reason << "\n";
  }
  return writer.take();
}

struct Solver::Shared {
  explicit Shared(const Settings& settings)
      : core({.threads = settings.threads == 0 ? available_cores() : settings.threads,
              .bytes = settings.bytes == 0 ? default_memory_limit() : settings.bytes,
              .cache_folder = settings.cache_folder.value_or(default_cache_folder())}) {}

  SolverCore core;
  Experience experience;
};

Solver::Solver() : Solver(Settings()) {}

Solver::Solver(const Settings& settings) : shared_(std::make_shared<Shared>(settings)) {}

Answer Solver::solve(const Query& query) const {
  Call call(query, action::solve);
  if (call.request.solutions)
    throw InputError("solutions asks for several answers, and this call gives one");
  const Job job = call.open();
  const bool learns = call.request.method.is_automatic() && !call.request.checkpoint;
  Solution solution = shared_->core.solve(*job.puzzle, call.request, {},
                                          learns ? shared_->experience.level_for(*job.puzzle) : 0);
  if (learns) shared_->experience.learn(*job.puzzle, solution.last_stage);
  return Answer::Source::answer_for(job, std::move(solution), call);
}

void Solver::solve_each(const Query& query, const std::function<void(Answer)>& visit) const {
  Query all = query;
  all.options.emplace(all.options.begin(), "solutions", "all");
  Call call(all, action::solve);
  const Job job = call.open();
  shared_->core.list_solutions(*job.puzzle, call.request, {}, [&](Solution solution) {
    visit(Answer::Source::answer_for(job, std::move(solution), call));
  });
}

std::string Solver::compare(const Query& query, std::string_view format) const {
  const Format chosen = format_named(format, "table|markdown|json|csv|html");
  Call call(query, action::compare);
  Comparison comparison{call.methods, false, {call.open()}, {{}}};
  for (const Method& method : comparison.methods) {
    call.request.method = method;
    comparison.measurements[0].push_back(
        measure(shared_->core, *comparison.jobs[0].puzzle, call.request, std::nullopt, 0.04));
  }
  TextWriter writer;
  write_comparison(comparison, chosen, call.notation, false, writer);
  return writer.take();
}

std::vector<std::string> Solver::generate(const Query& query) const {
  const Call call(query, action::generate);
  expect_operands(query.operands, 1, 1, "generate WxH");
  if (query.puzzle != Query().puzzle) throw InputError("only boards can be generated");
  std::vector<std::string> lines;
  to_the_end([&] {
    generate_boards(call, query.operands[0], shared_->core,
                    [&](const std::string& line) { lines.push_back(line); });
  });
  return lines;
}

std::optional<HeuristicFlaw> Solver::check_heuristic(const Query& query) const {
  if (query.puzzle != Query().puzzle || !query.heuristic)
    throw InputError("give a heuristic for boards");
  Call call(query, action::explore);
  const lloyd::Board board = lloyd::board_from_identity(call.open().puzzle->identity());
  Budget budget = shared_->core.budget_for(call.request);
  std::optional<lloyd::Flaw> flaw;
  to_the_end([&] { flaw = lloyd::find_flaw(board, *call.request.method.own, budget); });
  if (!flaw) return std::nullopt;
  return HeuristicFlaw{
      call.as_grid(flaw->state), flaw->estimate, flaw->distance,
      flaw->neighbour.empty() ? std::nullopt : std::optional(call.as_grid(flaw->neighbour)),
      flaw->neighbour_estimate};
}

}  // namespace puzzlesolve
